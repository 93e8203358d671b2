/** Q8_0 stores each run of this many values as a half-precision scale and one signed byte per value. */
export const q8Block = 32
const blockBytes = 2 + q8Block

export function q8Length(count: number): number {
  return (count / q8Block) * blockBytes
}

export function quantizeQ8(values: Float32Array): Uint8Array {
  const bytes = new Uint8Array(q8Length(values.length))
  for (let from = 0, to = 0; from < values.length; from += q8Block, to += blockBytes) {
    let largest = 0
    for (let i = 0; i < q8Block; i++) {
      const size = Math.abs(values[from + i]!)
      if (size > largest) largest = size
    }
    const scale = toHalf(largest / 127)
    bytes[to] = scale
    bytes[to + 1] = scale >> 8
    const factor = largest === 0 ? 0 : 127 / largest
    // Shifting into the positive range lets `| 0` round to nearest, which is much faster than Math.round.
    for (let i = 0; i < q8Block; i++) bytes[to + 2 + i] = ((values[from + i]! * factor + 128.5) | 0) - 128
  }
  return bytes
}

export function fromHalf(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1
  const exponent = (bits >> 10) & 0x1f
  const fraction = bits & 0x3ff
  if (exponent === 0x1f) return fraction === 0 ? sign * Infinity : NaN
  return sign * (exponent === 0 ? fraction * 2 ** -24 : (0x400 + fraction) * 2 ** (exponent - 25))
}

const single = new Float32Array(1)
const singleBits = new Uint32Array(single.buffer)

/** For scales only, which are never negative. Node 22 has no Float16Array. */
function toHalf(value: number): number {
  if (value < 2 ** -14) return Math.round(value * 2 ** 24)
  single[0] = value
  const rebiased = singleBits[0]! - ((127 - 15) << 23)
  return Math.min((rebiased + 0x1000) >>> 13, 0x7bff)
}

import { open } from 'node:fs/promises'
import { fromHalf } from './quantize.ts'

/** One tensor of a safetensors file. */
export interface Weight {
  name: string
  shape: number[]
  /** Reads the values in order, `rows` rows at a time. The default keeps each turn of the event loop short. */
  read(rows?: number): AsyncIterable<Float32Array>
}

interface Entry {
  dtype: string
  shape: number[]
  data_offsets: [number, number]
}

const valuesPerRead = 2 ** 20

const decoders: Record<string, { width: number; decode(bytes: ArrayBuffer): Float32Array }> = {
  F32: { width: 4, decode: (bytes) => new Float32Array(bytes) },
  F16: { width: 2, decode: (bytes) => Float32Array.from(new Uint16Array(bytes), fromHalf) },
  BF16: {
    width: 2,
    decode(bytes) {
      const upperHalves = new Uint16Array(bytes)
      const bits = new Uint32Array(upperHalves.length)
      for (let i = 0; i < bits.length; i++) bits[i] = upperHalves[i]! << 16
      return new Float32Array(bits.buffer)
    },
  },
}

export async function readWeights(path: string): Promise<Weight[]> {
  const { entries, dataStart } = await readHeader(path)
  return Object.entries(entries)
    .filter(([name]) => name !== '__metadata__')
    .map(([name, { dtype, shape, data_offsets: offsets }]) => ({
      name,
      shape,
      async *read(rows) {
        const decoder = decoders[dtype]
        if (!decoder) throw new Error(`${name} is stored as ${dtype}, and only F32, F16 and BF16 can be converted`)
        const columns = shape.at(-1) ?? 1
        const step = (rows ?? Math.ceil(valuesPerRead / columns)) * columns * decoder.width
        const file = await open(path)
        try {
          for (let at = offsets[0]; at < offsets[1]; at += step) {
            const bytes = new Uint8Array(Math.min(step, offsets[1] - at))
            const { bytesRead } = await file.read(bytes, 0, bytes.length, dataStart + at)
            if (bytesRead < bytes.length) throw new Error(`${path} ends in the middle of ${name}`)
            yield decoder.decode(bytes.buffer)
          }
        } finally {
          await file.close()
        }
      },
    }))
}

async function readHeader(path: string): Promise<{ entries: Record<string, Entry>; dataStart: number }> {
  const file = await open(path)
  try {
    const { buffer: prefix } = await file.read(Buffer.alloc(8), 0, 8, 0)
    const length = Number(prefix.readBigUInt64LE())
    if (length > (await file.stat()).size - 8) {
      throw new Error(`${path} is not a safetensors file (a clone made without Git LFS holds only pointers)`)
    }
    const { buffer } = await file.read(Buffer.alloc(length), 0, length, 8)
    return { entries: JSON.parse(buffer.toString()) as Record<string, Entry>, dataStart: 8 + length }
  } finally {
    await file.close()
  }
}

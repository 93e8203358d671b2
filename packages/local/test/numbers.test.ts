import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fromHalf, quantizeQ8 } from '../src/convert/quantize.ts'
import { readWeights } from '../src/convert/safetensors.ts'
import { safetensors, temporaryFolder } from './tiny-models.ts'

test('Q8_0 gives each value back to within half a step and the rounding of its scale', async () => {
  const blocks = fc.float32Array({ minLength: 32, maxLength: 32, min: -1000, max: 1000, noNaN: true })
  await fc.assert(
    fc.property(blocks, (values) => {
      const bytes = new DataView(quantizeQ8(values).buffer)
      const scale = fromHalf(bytes.getUint16(0, true))
      const step = Math.max(...values.map(Math.abs)) / 127
      const worst = Math.max(...values.map((value, at) => Math.abs(bytes.getInt8(2 + at) * scale - value)))
      expect(worst).toBeLessThanOrEqual(step * 0.57 + 127 * 2 ** -25)
    }),
  )
})

test.each([
  ['F16', [0x3c00, 0xc100, 0x0001, 0x7bff], [1, -2.5, 2 ** -24, 65_504]],
  ['BF16', [0x3f80, 0xc020, 0x0000, 0x4780], [1, -2.5, 0, 65_536]],
])('reads %s a row at a time', async (dtype, bits, values) => {
  const bytes = new Uint8Array(Uint16Array.from(bits).buffer)
  const folder = temporaryFolder({ file: safetensors({ weight: { dtype, shape: [2, 2], bytes } }) })
  const [weight] = await readWeights(join(folder, 'file'))
  const rows = []
  for await (const row of weight!.read(1)) rows.push([...row])
  expect(rows).toEqual([values.slice(0, 2), values.slice(2)])
})

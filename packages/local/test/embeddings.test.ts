import { expect, test } from 'vitest'
import { embed, similarity, withModel } from './calls.ts'
import { embeddingsFiles } from './tiny-models.ts'

const files = embeddingsFiles()

test('gives a unit vector for each input, in order', async () => {
  const { embeddings, usage } = await embed(withModel(files), ['red', 'blue', 'RED', 'reds'])
  const [red, blue, shouted, plural] = embeddings
  expect(red).toHaveLength(32)
  expect(similarity(red, shouted)).toBeCloseTo(1)
  expect(similarity(red, plural)).toBeCloseTo(0.7, 1)
  expect(similarity(red, blue)).toBeCloseTo(0, 1)
  expect(usage).toEqual({ inputTokens: 3 + 3 + 3 + 4 })
})

test('takes an input up to the limit, and refuses one token more', async () => {
  const provider = withModel(files)
  expect((await embed(provider, ['red '.repeat(253)])).usage).toEqual({ inputTokens: 255 })
  await expect(embed(provider, ['red '.repeat(254)])).rejects.toMatchObject({ code: 'context-overflow' })
})

test('refuses blank text, files and other dimensions', async () => {
  const provider = withModel(files)
  const image = { bytes: new Uint8Array(1), mediaType: 'image/png', name: 'a.png' }
  await expect(embed(provider, ['red', ' '])).rejects.toMatchObject({ code: 'invalid-request' })
  await expect(embed(provider, [image])).rejects.toMatchObject({ code: 'unsupported' })
  await expect(embed(provider, ['red'], { dimensions: 8 })).rejects.toThrow('gives 32 dimensions, not 8')
})

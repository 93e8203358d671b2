import { similaritySearch } from '@troupe/ai'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { call, outline, setUp } from './support/scripted.ts'

async function resultOf(search, input) {
  const { ai, requests } = setUp([call('similarity_search', input), 'Done.'])
  const context = z.object({ tenant: z.string() })
  await ai
    .agent({ context, tools: [similaritySearch({ context, search })] })
    .prompt('Look.', { context: { tenant: 'a' } })
  return outline(requests[1]).at(-1)
}

test('any function can search, with the query and the context', async () => {
  const search = (query, { context }) => [`${query} for ${context.tenant}`]
  expect(await resultOf(search, { query: 'refunds' })).toBe('result ["refunds for a"]')
  expect(await resultOf(() => [], { query: 'refunds' })).toBe('result Nothing similar was found.')
})

test('vectors are left out in every form, and other numbers stay', async () => {
  const vector = Array.from({ length: 64 }, (_, at) => (at - 9) / 1e8)
  const forms = { list: vector, text: JSON.stringify(vector), typed: Float32Array.from(vector), blob: Buffer.alloc(8) }
  const result = await resultOf(() => [{ id: 1n, sizes: [38, 40], ...forms, nested: forms }], { query: 'shoes' })
  expect(result).toBe('result [{"id":"1","sizes":[38,40],"nested":{}}]')
})

test.each([{}, { query: ' ' }, { query: 7 }])('the input %j goes back to the model', async (input) => {
  const search = vi.fn()
  expect(await resultOf(search, input)).toMatch(/^error .*query/)
  expect(search).not.toHaveBeenCalled()
})

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { metadataFilter } from '../src/text/metadata-filter.ts'
import { customMetadata } from '../src/vector-stores.ts'

test('a value stays one literal, which matches that stored value alone, whatever characters it holds', async () => {
  const piece = fc.oneof(
    fc.constantFrom('"', '\\', '*', '%', '2A', '25', ' OR ', ')', '\n', "'"),
    fc.string({ unit: 'binary' }),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const tenant = pieces.join('')
      const literal = /^tenant = ("(?:[^"\\*]|\\[^*])*")$/s.exec(metadataFilter({ tenant }))![1]
      const [{ stringValue }] = customMetadata({ tenant })
      expect(JSON.parse(literal)).toBe(stringValue)
      expect(stringValue.replace(/%(2A|25)/g, decodeURIComponent)).toBe(tenant)
    }),
  )
})

test('an empty "in" matches nothing, and an empty "notIn" everything', () => {
  expect(metadataFilter({ a: { in: [] }, b: { notIn: [] } })).toBe('a = "" AND a != ""')
})

test.each([
  { 'a = "x" OR b': 'x' },
  { OR: 'x' },
  { a: undefined },
  { a: null },
  { a: Number.NaN },
  { a: {} },
  { a: ['x'] },
  { a: { eq: undefined } },
  { a: { gt: 1 } },
  { a: { in: 'x' } },
])('%o is refused, so that it cannot widen a search', (where) => {
  expect(() => metadataFilter(where)).toThrow(expect.objectContaining({ code: 'invalid-request' }))
})

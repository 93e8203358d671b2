import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { metadataFilter } from '../src/text/metadata-filter.ts'

test('a value stays one literal, whatever characters it holds', async () => {
  const piece = fc.oneof(fc.constantFrom('"', '\\', '*', ' OR ', ')', '\n', "'"), fc.string({ unit: 'binary' }))
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const tenant = pieces.join('')
      const literal = /^tenant = ("(?:[^"\\*]|\\.)*")$/s.exec(metadataFilter({ tenant }))![1]
      expect(JSON.parse(literal.replace(/\\./gs, (escape) => (escape === '\\*' ? '*' : escape)))).toBe(tenant)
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

import { expect, test } from 'vitest'
import { verdicts } from '../src/peers/report.ts'
import { rows } from '../src/peers/rows.ts'

const missed = (row, values) =>
  verdicts(row, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])))
    .filter(({ isMet }) => !isMet)
    .map(({ text }) => text)

test('a row is judged against the floor, Vercel, a figure and each peer', () => {
  expect(missed(rows.deltas, { floor: 1, troupe: 2, vercel: 10, tanstack: 3 })).toEqual([])
  expect(missed(rows.deltas, { floor: 1, troupe: 2.5, vercel: 10, tanstack: 2 })).toEqual([
    '2.5 × floor (2)',
    '1/4 of Vercel (1/5)',
    'behind TanStack',
  ])
  expect(missed(rows.bundle, { troupe: 61 })).toEqual(['61 KB (60)'])
})

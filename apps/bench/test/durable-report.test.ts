import { expect, test } from 'vitest'
import { fullSize } from '../src/durable/measure.ts'
import { comparison } from '../src/durable/report.ts'

const floor = { delayedMs: 40, turnsPerSecond: 100 }
const mastra = { turnsPerSecond: 59 }
const atTheLimits = {
  turnTrips: 4,
  turnTripsBefore: 2,
  firstTrips: 4,
  firstTripsBefore: 2,
  stepTrips: 2.5,
  stepKilobytes: 5,
  delayedMs: 60,
  turnsPerSecond: 60,
  cpuMs: 1,
  databaseCpuMs: 1,
  ownCpuMs: 1,
  waitingQueries: 20,
}

function missed(change, peer = mastra) {
  const results = {
    floor: { ...atTheLimits, ...floor },
    troupe: { ...atTheLimits, ...change },
    mastra: { ...atTheLimits, ...peer },
  }
  return [...comparison(results, fullSize).matchAll(/\*\*(.+?): missed\*\*/g)].map(([, target]) => target)
}

test('a figure at its limit meets the target', () => {
  expect(missed({})).toEqual([])
})

test.each([
  [{ turnTrips: 5 }, '≤ 4'],
  [{ turnTripsBefore: 3 }, '≤ 2'],
  [{ firstTripsBefore: 3 }, '≤ 2'],
  [{ stepTrips: 2.55 }, '≤ 2.5'],
  [{ stepKilobytes: 5.001 }, '≤ 5'],
  [{ delayedMs: 62 }, '≤ 1.5 × floor (1.55)'],
  [{ turnsPerSecond: 59.5 }, '≥ 0.6 × floor (0.595)'],
  [{ waitingQueries: 21 }, '≤ 20'],
  [{ waitingQueries: NaN }, '≤ 20'],
])('%o misses its target', (change, target) => {
  expect(missed(change)).toEqual([target])
})

test('a peer that is as quick takes the lead away', () => {
  expect(missed({}, { turnsPerSecond: 60 })).toEqual(['ahead of all'])
})

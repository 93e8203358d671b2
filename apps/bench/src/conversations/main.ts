// Does a turn cost more in a long conversation? Fails if one of 10,000 messages takes over 1.5 times one of 1,000.
import { newStore, storeKinds } from '@troupe/integration/real-stores'
import { turnCosts } from './turn-costs.ts'

const highestRatio = 1.5
const rounded = (value: number) => Number(value.toFixed(2))
const rows: Record<string, object> = {}

for (const kind of storeKinds) {
  const { store, destroy } = await newStore(kind)
  const [short = NaN, long = NaN] = await turnCosts(store, [1000, 10_000]).finally(destroy)
  const ratio = long / short
  rows[kind] = { 'ms at 1,000': rounded(short), 'ms at 10,000': rounded(long), ratio: rounded(ratio) }
  if (!(ratio <= highestRatio)) process.exitCode = 1
}

console.table(rows)
if (process.exitCode) console.error(`A ratio is above ${highestRatio}.`)

// What remembering costs, beside other frameworks and hand-written SQL. docs/benchmarks.md has the method.
import { availableParallelism, cpus, loadavg } from 'node:os'
import { parseArgs } from 'node:util'
import { median } from '../median.ts'
import {
  contenders,
  enter,
  type Entrant,
  type Entry,
  everyone,
  installPeers,
  type Name,
  onlyCounted,
} from './contenders.ts'
import { count, fullSize, measure } from './measure.ts'
import { comparison, countsTable } from './report.ts'

const { values: flags } = parseArgs({ options: { only: { type: 'string' }, prepared: { type: 'boolean' } } })
const chosen = (flags.only?.split(',') ?? everyone) as Name[]
const unknown = chosen.find((name) => !everyone.includes(name))
if (unknown !== undefined) {
  console.error(`There is no "${unknown}". Choose from: ${everyone.join(', ')}.`)
  process.exit(2)
}

const say = (text: string) => console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${text}…`)
const load = () => loadavg()[0]!.toFixed(1)

async function among<Result>(entries: Entry[], work: (entrants: Entrant[]) => Promise<Result>) {
  await using stack = new AsyncDisposableStack()
  const entrants = []
  for (const entry of entries) entrants.push(stack.use(await enter(entry)))
  return await work(entrants)
}

if (!flags.prepared) {
  say('Installing the peers')
  await installPeers()
}
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${load()}`)

await among(
  chosen.map((name) => contenders[name]),
  async (entrants) => {
    const figures = await measure(entrants, fullSize, say)
    console.log(comparison(Object.fromEntries(chosen.map((name, at) => [name, figures[at]])), fullSize))
    const delay = median(entrants.flatMap(({ proxy }) => proxy!.delays))
    console.log(`\nThe median delay that was really added to a trip: ${delay.toFixed(2)} ms`)
  },
)

if (!flags.only) {
  say('Counting the others')
  const counts = await among(onlyCounted, (entrants) => count(entrants, fullSize))
  console.log(countsTable(onlyCounted.map(({ title }, at) => [title, counts[at]!])))
}
console.log(`\nIt took ${process.uptime().toFixed(0)} s. Load at the end: ${load()}`)

// Do queued runs survive killed workers and dropped Redis connections? Fails if any claim does not hold.
import { loadavg } from 'node:os'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { runFleet } from './run-fleet.ts'

const { values } = parseArgs({ options: { runs: { type: 'string' }, upsets: { type: 'string' } } })
const count = z.coerce.number().int().positive()
const { runs, upsets } = z.object({ runs: count.default(1000), upsets: count.default(20) }).parse(values)

const { faults, ...figures } = await runFleet({ runs, upsets, timeoutMs: 15 * 60_000 })

console.table({
  runs,
  seconds: Math.round(figures.seconds),
  'load average': Math.round(loadavg()[0]!),
  'workers killed': figures.kills,
  'Redis outages': figures.drops,
  'connections cut': figures.connectionsCut,
  'runs seen to start again': figures.takenUp,
  'calls of unknown outcome': figures.unknown,
  'of those, in the ledger': figures.unknownButDone,
  ...Object.fromEntries(Object.entries(faults).map(([claim, found]) => [claim, found.length])),
})
for (const [claim, found] of Object.entries(faults)) {
  if (found.length === 0) continue
  console.error(`The first ${claim}:`, found.slice(0, 10))
  process.exitCode = 1
}

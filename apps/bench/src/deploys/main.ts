// Do remembered and queued runs survive database restarts, dropped connections and deploys? Fails if any claim does not hold.
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { runDeploys } from './run-deploys.ts'

const { values } = parseArgs({ options: { runs: { type: 'string' }, upsets: { type: 'string' } } })
const count = z.coerce.number().int().positive()
const { runs, upsets } = z.object({ runs: count.default(1000), upsets: count.default(3) }).parse(values)

for (const pgBouncer of [false, true]) {
  const { faults, ...figures } = await runDeploys({
    runs,
    upsets,
    pgBouncer,
    timeoutMs: (runs / 1000) * 180_000 + 60_000,
  })
  console.log(pgBouncer ? 'Behind PgBouncer:' : 'On PostgreSQL alone:', { runs, ...figures })
  for (const [claim, found] of Object.entries(faults)) {
    console.log(`  ${claim}: ${found.length}`, ...found.slice(0, 5))
    if (found.length > 0) process.exitCode = 1
  }
}

import { refusingPort } from '@troupe/integration/faults'
import assert from 'node:assert/strict'
import { fork } from 'node:child_process'
import { once, setMaxListeners } from 'node:events'
import { parseArgs } from 'node:util'
import { findGrowth } from './find-growth.ts'
import { gauges, type Reading } from './gauges.ts'
import { makeRunner } from './make-runner.ts'

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '100000' }, rounds: { type: 'string', default: '10' } },
})
const [runs, rounds] = [Number(values.runs), Number(values.rounds)]
assert.ok(
  Number.isInteger(runs) && Number.isInteger(rounds) && rounds >= 2 && runs >= rounds,
  '--rounds is a whole number from 2, and --runs one that is no smaller.',
)
const concurrency = 50

const mock = fork(new URL('mock-provider.ts', import.meta.url))
const [provider] = (await once(mock, 'message')) as [string]
const refusing = await refusingPort()

// Like a server's signal for shutting down, this one outlives every run.
const { signal } = new AbortController()
setMaxListeners(concurrency, signal)
const run = makeRunner({ provider, refusing: refusing.url }, signal)
const read = gauges(signal)

const readings: (Reading & { runs: number })[] = []
let begun = 0
for (let round = 1; round <= rounds; round++) {
  const until = Math.round((runs * round) / rounds)
  const work = async () => {
    while (begun < until) await run(begun++)
  }
  await Promise.all(Array.from({ length: concurrency }, work))
  readings.push({ runs: begun, ...(await read()) })
}
mock.disconnect()
await refusing.close()

const growth = findGrowth(readings)
const { user, system } = process.cpuUsage()
console.table(readings)
console.log(`${begun} runs ended as expected, in ${Math.round((user + system) / 1e6)} s of CPU.`)
console.log(growth.length > 0 ? `Not flat: ${growth.join(', ')}.` : 'All flat.')
process.exit(growth.length > 0 ? 1 : 0)

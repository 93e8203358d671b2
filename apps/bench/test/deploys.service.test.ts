import { setTimeout as sleep } from 'node:timers/promises'
import { createAi, tool } from '@troupe/ai'
import { knexStore, migrate } from '@troupe/store-knex'
import knex from 'knex'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ownPostgres } from '../src/deploys/own-servers.ts'
import { runDeploys } from '../src/deploys/run-deploys.ts'

test.each([
  ['on PostgreSQL alone', false],
  ['behind PgBouncer in transaction mode', true],
])('1,000 runs go through restarts, cut connections and deploys %s', async (_, pgBouncer) => {
  const { faults, ...figures } = await runDeploys({ runs: 1000, upsets: 3, pgBouncer, timeoutMs: 8 * 60_000 })
  console.log(JSON.stringify(figures))

  expect(Object.entries(faults).filter(([, found]) => found.length > 0)).toEqual([])
  expect(figures).toMatchObject({ restarts: 3, cuts: 3, deploys: 3 })
  expect(figures.connectionsCut).toBeGreaterThan(0)
  expect(figures.repeats.requests.interrupted).toBeGreaterThan(0)
  expect(figures.repeats.jobs.interrupted).toBeGreaterThan(0)
})

async function onOwnPostgres(generate, onQuery?) {
  const postgres = await ownPostgres(onQuery)
  const db = knex({ client: 'pg', connection: postgres.url, log: { warn() {} } })
  const ai = createAi({
    providers: { main: { name: 'main', text: { models: { default: 'model' }, generate } } },
    conversations: knexStore(db),
  })
  onTestFinished(async () => {
    await ai.close()
    await db.destroy()
    await postgres.close()
  })
  await migrate(db)
  return { ai, postgres }
}

const until = (check) => vi.waitFor(check, 300_000)

test('PostgreSQL restarts for two seconds as ten payment tools return, and all ten runs finish', async () => {
  const { ai, postgres } = await onOwnPostgres(async function* ({ messages }) {
    const { role, parts } = messages.at(-1)
    yield role === 'user'
      ? { type: 'tool-call', name: 'pay', input: {} }
      : { type: 'text-delta', text: parts[0].output }
    yield { type: 'finish', reason: 'stop' }
  })
  const bank = Promise.withResolvers()
  const execute = vi.fn(() => bank.promise)
  const cashier = ai.agent({ name: 'cashier', tools: [tool({ name: 'pay', description: 'Pays.', execute })] })
  const runs = Promise.all(
    Array.from({ length: 10 }, (_, id) => cashier.prompt('Pay.', { participant: { type: 'user', id } })),
  )
  await until(() => expect(execute).toHaveBeenCalledTimes(10))

  await postgres.restart('clean', () => (bank.resolve('Paid.'), sleep(2000)))
  expect((await runs).map(({ text }) => text)).toEqual(Array(10).fill('Paid.'))
  expect(execute).toHaveBeenCalledTimes(10)
  expect((await ai.admin.conversations()).items).toMatchObject(Array(10).fill({ status: 'complete', live: false }))
})

test('2,000 streams that wait for the model send PostgreSQL at most 20 queries a second', async () => {
  const model = Promise.withResolvers()
  let [waiting, queries] = [0, 0]
  async function* generate() {
    waiting++
    await model.promise
    yield { type: 'text-delta', text: 'Hello.' }
    yield { type: 'finish', reason: 'stop' }
  }
  const { ai } = await onOwnPostgres(generate, () => queries++)
  const greeter = ai.agent({ name: 'greeter' })
  const streams = []
  while (streams.length < 2000) {
    for (let count = 0; count < 200; count++)
      streams.push(greeter.stream('Hi.', { participant: { type: 'user', id: streams.length } }).response)
    await until(() => expect(waiting).toBe(streams.length))
  }

  await sleep(1000)
  const [before, since] = [queries, performance.now()]
  // The leases are renewed meanwhile, which shows that the queries are being counted.
  await until(() => expect(queries - before).toBeGreaterThanOrEqual(3))
  await sleep(2000)
  const perSecond = ((queries - before) * 1000) / (performance.now() - since)
  console.log(`${perSecond.toFixed(1)} queries a second`)
  model.resolve()
  expect(perSecond).toBeLessThanOrEqual(20)
  expect((await Promise.all(streams)).filter(({ text }) => text === 'Hello.')).toHaveLength(2000)
})

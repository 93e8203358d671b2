import { mkdtempDisposable, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { urlFrom } from '@troupe/integration/real-stores'
import pg from 'pg'
import { beforeAll, expect, test } from 'vitest'
import { contenders, enter, installPeers, onlyCounted } from '../src/durable/contenders.ts'
import { countingProxy } from '../src/durable/counting-proxy.ts'
import { count, fullSize, measure } from '../src/durable/measure.ts'

beforeAll(installPeers)

const small = {
  ...fullSize,
  countedRounds: 1,
  countedSteps: 2,
  timedSteps: 1,
  delayedRounds: 1,
  atOnce: 2,
  busyMs: 0,
  busyRounds: 1,
  streams: 3,
  waitMs: 100,
}

const unmeasured = (figures) => Object.keys(figures).filter((name) => !Number.isFinite(figures[name]))

test.each(Object.values(contenders))('$title gets through every row', async (entry) => {
  await using entrant = await enter(entry)
  const [figures] = await measure([entrant], small)
  // The server may be on another machine.
  expect(unmeasured({ ...figures, databaseCpuMs: 0 })).toEqual([])
  expect(figures.turnTripsBefore).toBeGreaterThan(0)
  expect(figures.turnTrips).toBeGreaterThan(figures.turnTripsBefore)
  expect(figures.stepKilobytes).toBeGreaterThan(2)
})

test.each(onlyCounted)('the trips of $title are counted', async (entry) => {
  await using entrant = await enter(entry)
  const [counts] = await count([entrant], small)
  expect(counts.turnTrips).toBeGreaterThan(1)
  expect(counts.stepTrips * small.countedSteps).toBeGreaterThan(counts.turnTrips)
})

test('the proxy counts one trip for each statement, however many messages and packets it takes', async () => {
  using proxy = await countingProxy(urlFrom('TROUPE_POSTGRES_URL'))
  const client = new pg.Client(proxy.url)
  await client.connect()
  expect(proxy.trips).toBe(0)
  await client.query('select 1; select 2')
  await client.query('select length($1)', ['QS'.repeat(500_000)])
  await client.end()
  expect(proxy.trips).toBe(2)
  expect(proxy.bytes).toBeGreaterThan(1_000_000)
})

test.each([
  ['keeps its history only in memory', 'tool.execute(input)', 'did not send the model its conversation'],
  ['runs a tool twice', '(tool.execute(input), tool.execute(input))', 'did not run each tool once'],
  ['cuts a result short', 'tool.execute(input).slice(0, 100)', 'did not send the model its conversation'],
])('a contender that %s fails the benchmark', async (_, result, failure) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'troupe-bench-'))
  const module = join(folder.path, 'contender.mjs')
  await writeFile(
    module,
    `const histories = {}
    export async function setUp({ model, tool }) {
      async function prompt(conversation, content) {
        const messages = (histories[conversation] ??= [])
        messages.push({ role: 'user', content })
        for (;;) {
          const response = await fetch(model.url, { method: 'POST', body: JSON.stringify({ messages }) })
          if (!response.ok) process.exit(1)
          const { message } = (await response.json()).choices[0]
          messages.push(message)
          const [call] = message.tool_calls ?? []
          if (!call) return message.content
          const input = JSON.parse(call.function.arguments)
          messages.push({ role: 'tool', tool_call_id: call.id, content: ${result} })
        }
      }
      return { prompt }
    }`,
  )
  await using entrant = await enter({ title: 'Cheat', module })
  await expect(measure([entrant], { ...small, streams: 0 })).rejects.toThrow(failure)
})

import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createAi, tool } from '@troupe/ai'
import { queueSuite } from '@troupe/contract-tests/stores'
import { bullmqQueue } from '@troupe/queue-bullmq'
import { redisRunLog, redisStore } from '@troupe/store-redis'
import { Redis } from 'ioredis'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { ownCluster, ownRedis } from './own-redis.ts'

const participant = { type: 'user', id: 7 }
const until = (check) => vi.waitFor(check, 60_000)

/** An application that has all that it stores on one Redis. Its model repeats the last message's text. */
function shop(redis, options?) {
  const heard = []
  async function* generate({ messages }) {
    heard.push(messages.at(-1).parts?.[0]?.text)
    yield { type: 'text-delta', text: `Heard ${heard.at(-1) ?? 'a result.'}` }
    yield { type: 'finish', reason: 'stop' }
  }
  const queue = bullmqQueue({ connection: redis, onError() {}, ...options })
  const ai = createAi({
    providers: { main: { name: 'main', text: { models: { default: 'model' }, reads: () => true, generate } } },
    conversations: redisStore(redis, { volatile: true }),
    runLog: redisRunLog(redis),
    queue,
  })
  onTestFinished(() => ai.close().then(() => queue.close()))
  const pay = vi.fn()
  const tools = [tool({ name: 'pay', description: 'Pays.', execute: pay })]
  return { ai, queue, heard, pay, agent: ai.agent({ name: 'cashier', tools }) }
}

async function newRedis() {
  const server = await ownRedis()
  onTestFinished(server.destroy)
  return server
}

/** All that the server holds, as text. */
async function contentsOf(redis) {
  const read = { hash: ['hgetall'], list: ['lrange', 0, -1], set: ['smembers'], zset: ['zrange', 0, -1] }
  Object.assign(read, { string: ['get'], stream: ['xrange', '-', '+'], none: ['exists'] })
  const contents = {}
  for (const key of await redis.keys('*')) {
    const [command, ...rest] = read[await redis.type(key)]
    contents[key] = await redis.call(command, key, ...rest)
  }
  return JSON.stringify(contents)
}

describe('on Redis Cluster', () => {
  let cluster
  beforeAll(async () => void (cluster = await ownCluster()))
  afterAll(() => cluster.destroy())
  queueSuite({
    test,
    create: () => bullmqQueue({ connection: cluster.client, name: randomUUID() }),
    close: (queue) => queue.close(),
  })

  test.each([
    [{}, '{bull}:troupe:meta'],
    [{ prefix: 'app' }, '{app}:troupe:meta'],
    [{ prefix: '{own}' }, '{own}:troupe:meta'],
    [{ name: '{own}' }, 'bull:{own}:meta'],
  ])('a remembered run is done with %o, and braces that were given are kept', async (options, key) => {
    const { ai, agent } = shop(cluster.client, options)
    ai.work({ agents: [agent] })
    const { text, conversationId } = await (await agent.queue('Hi.', { participant })).result()
    await ai.conversations.delete({ participant, conversationId })
    expect([text, await cluster.client.exists(key)]).toEqual(['Heard Hi.', 1])
  })
})

test('what the first release queued is still done, and its outcomes are read', async () => {
  // As the release wrote them, but for the folder in their stack traces.
  const { jobs, commands } = JSON.parse(readFileSync(new URL('fixtures/format-1.json', import.meta.url), 'utf8'))
  const { client } = await newRedis()
  // Its times are those of the day when it was made, and a job that is done is kept for only a day.
  for (const [name, key, ...values] of commands) {
    const timeOf = { 'bull:troupe:delayed': 1, 'bull:troupe:completed': Date.now() }[key]
    await client.call(name, key, ...values.map((value, at) => (timeOf && at % 2 === 0 ? timeOf : value)))
  }
  const { ai, agent, queue, heard, pay } = shop(client)
  const [completed, refund] = [vi.fn(), vi.fn()]
  const tools = [tool({ name: 'refund', description: 'Refunds.', needsApproval: true, execute: refund })]
  ai.work({
    agents: [agent, ai.agent({ name: 'refunder', tools })],
    handlers: [agent.handler('notify', { completed })],
  })

  const endings = {}
  for (const [name, id] of Object.entries(jobs)) {
    await until(async () => expect(await queue.state(id)).toBe('done'))
    const { response, error } = JSON.parse(await queue.outcome(id))
    endings[name] = response?.text ?? error.code
  }
  expect(endings).toEqual({
    done: 'From the release.',
    failed: 'authentication',
    untold: 'From the release.',
    begun: 'Heard a result.',
    begunWithoutParticipant: 'Heard a result.',
    decisions: 'Heard a result.',
    waiting: 'Heard Hi.',
  })
  expect([heard.length, pay.mock.calls.length, refund.mock.calls.length]).toEqual([4, 0, 1])
  expect(completed).toHaveBeenCalledOnce()
  expect(completed.mock.calls[0][0]).toMatchObject({ text: 'From the release.', pendingInputs: [], files: [] })
})

test('nothing that a deleted conversation said is left on the server', async () => {
  const { client } = await newRedis()
  const { ai, agent } = shop(client)
  const chat = { participant, conversationId: 'chat' }
  const worker = ai.work({ agents: [agent] })
  await (await agent.queue('Secret one.', { ...chat, create: true })).result()
  await agent.prompt('Secret two.', chat)
  await worker.close()
  await agent.queue('Secret three.', { ...chat, key: 'three' })
  await agent.queue('Secret four.', { ...chat, delayMs: 3_600_000 })
  expect(await contentsOf(client)).toContain('Secret four.')
  await ai.conversations.delete(chat)
  expect(await contentsOf(client)).not.toContain('Secret')
})

test('an idle queue keeps nothing of its jobs, lines and keys after keepMs', async () => {
  const { client } = await newRedis()
  const { ai, agent } = shop(client, { keepMs: 1500 })
  const late = await agent.queue('Never.', { participant, key: 'late', delayMs: 3_600_000 })
  await late.cancel()
  ai.work({ agents: [agent] })
  await (await agent.queue('Hi.', { participant, key: 'hi' })).result()
  const own = ['events', 'id', 'marker', 'meta', 'stalled-check'].map((name) => `bull:troupe:${name}`)
  await until(async () => expect((await client.keys('bull:*')).filter((key) => !own.includes(key))).toEqual([]))
  expect((await client.hkeys('bull:troupe:meta')).filter((field) => field.startsWith('troupe:'))).toEqual([])
})

test.concurrent.for([
  ['a URL', (port) => `redis://127.0.0.1:${port}`],
  ['a client that never gives up', (port) => new Redis(port, '127.0.0.1', { maxRetriesPerRequest: null })],
])('when Redis goes down after first use of %s, queue fails, and its job never runs', async ([, connect], context) => {
  const server = await ownRedis()
  const connection = connect(server.port)
  connection.on?.('error', () => {})
  const heard = []
  async function* generate({ messages }) {
    heard.push(messages[0].parts[0].text)
    yield { type: 'text-delta', text: 'Hello.' }
    yield { type: 'finish', reason: 'stop' }
  }
  const queue = bullmqQueue({ connection, onError() {} })
  const ai = createAi({
    providers: { main: { name: 'main', text: { models: { default: 'model' }, generate } } },
    conversations: redisStore(server.client, { volatile: true }),
    queue,
  })
  context.onTestFinished(async () => {
    await ai.close()
    await queue.close()
    connection.disconnect?.()
    await server.destroy()
  })
  const agent = ai.agent({ name: 'greeter' })
  ai.work({ agents: [agent], concurrency: 1 })
  await (await agent.queue('Before.')).result()

  await server.stop()
  const chat = { participant, conversationId: 'chat', create: true }
  const failure = { code: 'connection', message: expect.stringContaining('8000 ms') }
  const placements = [{}, { participant }, { participant, continueLast: true }, chat, chat]
  await Promise.all(placements.map((options) => expect(agent.queue('During.', options)).rejects.toMatchObject(failure)))
  await server.start()
  await (await vi.waitUntil(() => agent.queue('After.').catch(() => {}), 60_000)).result()
  expect(heard).toEqual(['Before.', 'After.'])
})

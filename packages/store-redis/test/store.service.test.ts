import { cacheSuite, storeSuite } from '@troupe/contract-tests/stores'
import { Cluster, Redis } from 'ioredis'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { redisCache, redisStore } from '../src/index.ts'
import { connect, lossyProxy, ownServer, redisUrl } from './servers.ts'

const key = { owner: { type: 'user', id: '7' }, id: 'chat' }
const leaseOf = (token) => ({ key, token, ms: 600_000 })
const fresh = { create: { agent: 'support', title: 'Title' } }
const message = (seq, turn = 1) => ({ seq, turn, id: `m${seq}`, role: 'user', version: 1, body: '{}' })

describe.each([
  ['by default', {}],
  [
    'on RESP2, with automatic pipelines and numbers as strings',
    { protocol: 2, enableAutoPipelining: true, stringNumbers: true },
  ],
])('%s', (_, options) => {
  storeSuite({ test, create: () => redisStore(connect(options).redis, { volatile: true }) })
  cacheSuite({ test, create: () => redisCache(connect(options).redis) })
})

describe('on a cluster', () => {
  let server, cluster
  beforeAll(async () => {
    server = await ownServer(['--cluster-enabled', 'yes', '--cluster-announce-ip', '127.0.0.1'])
    await server.admin.call('cluster', 'addslotsrange', 0, 16_383)
    await vi.waitFor(async () => expect(await server.admin.cluster('INFO')).toContain('cluster_state:ok'), 30_000)
    cluster = new Cluster([{ host: '127.0.0.1', port: server.port }], { keyPrefix: 'app:' })
  })
  afterAll(async () => {
    cluster.disconnect()
    await server.stop()
  })
  storeSuite({ test, create: () => redisStore(cluster, { volatile: true }) })
  cacheSuite({ test, create: () => redisCache(cluster) })
})

test('keys are the documented ones, under keyPrefix and prefix, and delete leaves none', async () => {
  const { redis, keys } = connect()
  const store = redisStore(redis, { prefix: 'ai:', volatile: true })
  await store.acquire(leaseOf('a'), fresh)
  await store.write(leaseOf('a'), { serial: 1, messages: [message(1)] })
  await redisCache(redis).set([{ key: 'a', value: 'b' }], 60_000.5)
  const parts = ['by-seq:chat', 'by-turn:chat', 'conversations', 'messages:chat', 'recent']
  expect(await keys()).toEqual([
    'ai:{index}:entries',
    'ai:{index}:order',
    ...parts.map((part) => `ai:{user:7}:${part}`),
    'troupe:cache:a',
  ])
  await store.delete(key)
  expect(await keys()).toEqual(['troupe:cache:a'])
})

describe('a command that is sent again after its reply was lost', () => {
  async function scene() {
    const proxy = await lossyProxy()
    const { redis, keyPrefix } = connect({}, proxy.url)
    const direct = new Redis(redisUrl(), { keyPrefix })
    onTestFinished(() => direct.disconnect())
    const [store, rival] = [redis, direct].map((client) => redisStore(client, { volatile: true }))
    // Loads the scripts, so that the reply that gets lost is not NOSCRIPT.
    await Promise.all([rival.write(leaseOf('x'), { serial: 1 }), rival.requestCancel(key, 600_000), rival.delete(key)])
    await rival.acquire(leaseOf('a'), fresh)
    await redis.ping()
    async function resent(call, meanwhile) {
      const lost = vi.fn(meanwhile)
      proxy.loseNextReply(lost)
      const result = await call()
      expect(lost).toHaveBeenCalledOnce()
      return result
    }
    return { store, rival, resent }
  }

  test('reports a releasing write as written', async () => {
    const { store, rival, resent } = await scene()
    const write = () => store.write(leaseOf('a'), { serial: 1, messages: [message(1)], release: true })
    expect(await resent(write, () => rival.get(key))).toBe('written')
  })

  test('does not cancel the next run', async () => {
    const { store, rival, resent } = await scene()
    const nextRun = () =>
      rival.write(leaseOf('a'), { serial: 1, release: true }).then(() => rival.acquire(leaseOf('b')))
    expect(await resent(() => store.requestCancel(key, 600_000), nextRun)).toBe(true)
    expect(await rival.write(leaseOf('b'), { serial: 1 })).toBe('written')
  })

  test('does not clear a request to cancel', async () => {
    const { store, rival, resent } = await scene()
    expect(
      await resent(
        () => store.acquire(leaseOf('a')),
        () => rival.requestCancel(key, 600_000),
      ),
    ).toEqual({ lastSeq: 0, messages: [] })
    expect(await store.write(leaseOf('a'), { serial: 1 })).toBe('cancel-requested')
  })

  test('does not delete a new conversation with the same id', async () => {
    const { store, rival, resent } = await scene()
    expect(
      await resent(
        () => store.delete(key),
        () => rival.acquire(leaseOf('b'), fresh),
      ),
    ).toBe(true)
    expect(await store.get(key)).toMatchObject(fresh.create)
  })
})

test('a full Redis refuses a change whole, and a flushed script cache is filled again', async () => {
  const { admin, stop } = await ownServer()
  onTestFinished(stop)
  const store = redisStore(admin, { volatile: true })
  await store.acquire(leaseOf('a'), fresh)
  await store.write(leaseOf('a'), { serial: 1, messages: [message(1)] })
  await admin.script('FLUSH')
  await admin.config('SET', 'maxmemory', 1)
  const refused = { code: 'connection', message: expect.stringContaining('OOM') }
  await expect(
    store.write(leaseOf('a'), { serial: 2, truncateFromSeq: 1, messages: [message(2)] }),
  ).rejects.toMatchObject(refused)
  await expect(redisCache(admin).set([{ key: 'a', value: 'b' }], 1000)).rejects.toMatchObject(refused)
  expect(await store.lastTurns(key, 1)).toMatchObject([{ seq: 1 }])
})

test('refuses what is no ioredis client', () => {
  expect(() => redisStore(redisUrl())).toThrow(/needs an ioredis client/)
  expect(() => redisCache()).toThrow(/needs an ioredis client/)
})

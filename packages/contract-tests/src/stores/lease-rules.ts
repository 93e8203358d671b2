import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ConversationStore } from '@troupe/core'
import { eventually, type Rules } from './rules.ts'
import {
  begin,
  everything,
  expire,
  fresh,
  leaseOn,
  message,
  newKey,
  seqs,
  send,
  take,
  untilOver,
  write,
} from './scene.ts'

export const leaseRules: Rules<ConversationStore> = {
  async 'acquire makes a conversation only when it is asked to'(store) {
    const key = newKey()
    assert.equal(await take(store, leaseOn(key)), 'not-found')
    assert.equal(await send(store, leaseOn(key), { messages: [message(1)] }), 'lost')
    assert.equal(await store.get(key), undefined)
    await begin(store, key)
    assert.deepEqual(await everything(store, key), [])
  },

  async 'acquire leaves an existing conversation as it is'(store) {
    const lease = await begin(store)
    await write(store, lease, { messages: [message(1)], release: true })
    const before = await store.get(lease.key)
    assert.deepEqual(await take(store, leaseOn(lease.key), { agent: 'other', title: 'Other' }), { lastSeq: 1 })
    assert.deepEqual(await store.get(lease.key), { ...before, live: true, status: 'running' })
  },

  async 'a live lease keeps rivals out, but not its holder'(store) {
    const lease = await begin(store)
    assert.equal(await take(store, leaseOn(lease.key)), 'busy')
    assert.equal(await take(store, leaseOn(lease.key), fresh), 'busy')
    assert.deepEqual(await take(store, lease), { lastSeq: 0 })
    await write(store, lease, {})
  },

  async 'a released lease is free at once, and writes no more'(store) {
    const lease = await begin(store)
    await write(store, lease, { release: true })
    assert.equal((await store.get(lease.key))?.live, false)
    assert.equal(await send(store, lease, {}), 'lost')
    assert.equal(await send(store, lease, { messages: [message(1)] }), 'lost')
    assert.deepEqual(await take(store, leaseOn(lease.key)), { lastSeq: 0 })
  },

  async 'a lease that is never renewed expires'(store) {
    const key = newKey()
    await take(store, leaseOn(key, 1), fresh)
    await eventually(async () => (await take(store, leaseOn(key))) !== 'busy', 'a lease of 1 ms expired')
  },

  async 'every write renews the lease, even an expired one that nobody has taken'(store) {
    const lease = await begin(store)
    for (const change of [{}, { messages: [message(1)] }]) {
      await expire(store, lease)
      await write(store, lease, change)
      await sleep(5)
      assert.equal((await store.get(lease.key))?.live, true)
      assert.equal(await take(store, leaseOn(lease.key)), 'busy')
    }
  },

  async 'a lease that was taken over changes nothing'(store) {
    const old = await begin(store)
    await write(store, old, { messages: [message(1), message(2, 2)] })
    await expire(store, old)
    const next = leaseOn(old.key)
    assert.deepEqual(await take(store, next), { lastSeq: 2 })
    const state = async () => [
      await store.get(old.key),
      await everything(store, old.key),
      await store.readFile(old.key, 'late'),
    ]
    const before = await state()
    const changes = [
      {},
      { truncateFromSeq: 2 },
      { messages: [message(1, 1, { body: '"late"' }), message(3, 2)] },
      { statuses: [{ turn: 1, status: 'failed' as const }] },
      { agent: 'other' },
      { labels: { late: 'yes' } },
      { files: [{ id: 'late', seq: 1, body: '1' }] },
      { release: true },
    ]
    for (const change of changes) assert.equal(await send(store, { ...old, ms: 1 }, change), 'lost')
    assert.deepEqual(await state(), before)
    await write(store, next, { release: true })
    assert.equal(await send(store, old, {}), 'lost')
    assert.deepEqual(await take(store, leaseOn(old.key)), { lastSeq: 2 })
  },

  async 'a request to cancel is reported by every later write, which is still applied'(store) {
    const lease = await begin(store)
    assert.equal(await store.requestCancel(lease.key, 600_000), true)
    assert.equal(await store.requestCancel(lease.key, 600_000), true)
    assert.equal(await take(store, leaseOn(lease.key)), 'busy')
    for (const change of [{}, { messages: [message(1)] }, { messages: [message(2)], release: true }]) {
      assert.equal(await send(store, lease, change), 'cancel-requested')
    }
    assert.deepEqual(seqs(await everything(store, lease.key)), [1, 2])
    assert.equal((await store.get(lease.key))?.live, false)
  },

  async 'after a request to cancel, nothing makes the lease last longer'(store) {
    const lease = await begin(store)
    await store.requestCancel(lease.key, 1)
    await store.requestCancel(lease.key, 600_000)
    assert.deepEqual(await store.renew([lease]), ['cancel-requested'])
    await take(store, lease)
    const change = { serial: 1, messages: [message(1)] }
    for (const sent of [change, change]) assert.equal(await store.write(lease, sent), 'cancel-requested')
    await untilOver(store, lease.key)
    assert.deepEqual(await take(store, leaseOn(lease.key)), { lastSeq: 1 })
  },

  async 'a change that is repeated or has been overtaken is written, but not applied'(store) {
    const lease = await begin(store)
    const first = { serial: 1, truncateFromSeq: 1, messages: [message(1)], agent: 'first' }
    await store.write(lease, first)
    await store.write(lease, { serial: 5, messages: [message(2)], agent: 'fifth' })
    await take(store, lease)
    await expire(store, lease)
    for (const serial of [1, 3, 5])
      assert.equal(await store.write(lease, { ...first, serial, release: true }), 'written')
    assert.deepEqual(seqs(await everything(store, lease.key)), [1, 2])
    const { agent, live } = (await store.get(lease.key))!
    assert.deepEqual({ agent, live }, { agent: 'fifth', live: true })
  },

  async 'a release may be sent again, and the next lease counts its changes anew'(store) {
    const lease = await begin(store)
    const last = { serial: 7, messages: [message(1)], release: true }
    for (const sent of [last, last]) assert.equal(await store.write(lease, sent), 'written')
    assert.equal((await store.get(lease.key))?.live, false)
    const next = leaseOn(lease.key)
    await take(store, next)
    await write(store, next, { messages: [message(2)] })
    assert.equal(await store.write(lease, last), 'lost')
    assert.deepEqual(seqs(await everything(store, lease.key)), [1, 2])
  },

  async 'an acquire that arrives after its own release takes nothing'(store) {
    const lease = await begin(store)
    await write(store, lease, { release: true })
    assert.equal(await take(store, lease), 'busy')
    assert.equal(await take(store, lease, fresh), 'busy')
    assert.equal((await store.get(lease.key))?.live, false)
  },

  async 'renew gives each lease its own outcome and its own time'(store) {
    assert.deepEqual(await store.renew([]), [])
    const [expired, short, cancelled, released, other] = [
      await begin(store),
      await begin(store),
      await begin(store),
      await begin(store),
      await begin(store),
    ]
    await expire(store, expired)
    await expire(store, other)
    await store.requestCancel(cancelled.key, 600_000)
    await write(store, released, { release: true })
    const borrowed = { ...other, token: expired.token }
    assert.deepEqual(
      await store.renew([released, expired, leaseOn(newKey()), cancelled, borrowed, { ...short, ms: 1 }, expired]),
      ['lost', 'written', 'lost', 'cancel-requested', 'lost', 'written', 'written'],
    )
    await untilOver(store, short.key)
    const found = await Promise.all([expired, released, other].map(({ key }) => store.get(key)))
    assert.deepEqual(
      found.map((one) => one?.live),
      [true, false, false],
    )
  },

  async 'a request to cancel reaches only the run that is live'(store) {
    assert.equal(await store.requestCancel(newKey(), 600_000), false)
    const first = await begin(store)
    await store.requestCancel(first.key, 1)
    await untilOver(store, first.key)
    const second = leaseOn(first.key)
    await take(store, second)
    await write(store, second, {})
    await expire(store, second)
    assert.equal(await store.requestCancel(first.key, 600_000), false)
    await write(store, second, { release: true })
    assert.equal(await store.requestCancel(first.key, 600_000), false)
  },
}

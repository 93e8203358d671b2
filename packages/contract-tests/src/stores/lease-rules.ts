import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ConversationStore } from '@troupe/core'
import { eventually, type Rules } from './rules.ts'
import { begin, everything, expire, fresh, leaseOn, message, newKey, seqs, write } from './scene.ts'

export const leaseRules: Rules<ConversationStore> = {
  async 'acquire makes a conversation only when it is asked to'(store) {
    const key = newKey()
    assert.equal(await store.acquire(leaseOn(key)), 'not-found')
    assert.equal(await store.write(leaseOn(key), { messages: [message(1)] }), 'lost')
    assert.equal(await store.get(key), undefined)
    await begin(store, key)
    assert.deepEqual(await everything(store, key), [])
  },

  async 'acquire leaves an existing conversation as it is'(store) {
    const lease = await begin(store)
    await write(store, lease, { messages: [message(1)], release: true })
    const before = await store.get(lease.key)
    assert.deepEqual(await store.acquire(leaseOn(lease.key), { agent: 'other', title: 'Other' }), { lastSeq: 1 })
    assert.deepEqual(await store.get(lease.key), { ...before, live: true })
  },

  async 'a live lease keeps rivals out, but not its holder'(store) {
    const lease = await begin(store)
    assert.equal(await store.acquire(leaseOn(lease.key)), 'busy')
    assert.equal(await store.acquire(leaseOn(lease.key), fresh), 'busy')
    assert.deepEqual(await store.acquire(lease), { lastSeq: 0 })
    await write(store, lease, {})
  },

  async 'a released lease is free at once, and writes no more'(store) {
    const lease = await begin(store)
    await write(store, lease, { release: true })
    assert.equal((await store.get(lease.key))?.live, false)
    assert.equal(await store.write(lease, {}), 'lost')
    assert.equal(await store.write(lease, { messages: [message(1)] }), 'lost')
    assert.deepEqual(await store.acquire(leaseOn(lease.key)), { lastSeq: 0 })
  },

  async 'a lease that is never renewed expires'(store) {
    const key = newKey()
    await store.acquire(leaseOn(key, 1), fresh)
    await eventually(async () => (await store.acquire(leaseOn(key))) !== 'busy', 'a lease of 1 ms expired')
  },

  async 'every write renews the lease, even an expired one that nobody has taken'(store) {
    const lease = await begin(store)
    for (const change of [{}, { messages: [message(1)] }]) {
      await expire(store, lease)
      await write(store, lease, change)
      await sleep(5)
      assert.equal((await store.get(lease.key))?.live, true)
      assert.equal(await store.acquire(leaseOn(lease.key)), 'busy')
    }
  },

  async 'a lease that was taken over changes nothing'(store) {
    const old = await begin(store)
    await write(store, old, { messages: [message(1), message(2, 2)] })
    await expire(store, old)
    const next = leaseOn(old.key)
    assert.deepEqual(await store.acquire(next), { lastSeq: 2 })
    const state = async () => [await store.get(old.key), await everything(store, old.key)]
    const before = await state()
    const changes = [
      {},
      { truncateFromTurn: 2 },
      { messages: [message(1, 1, { body: '"late"' }), message(3, 2)] },
      { statuses: [{ turn: 1, status: 'failed' as const }] },
      { agent: 'other' },
      { release: true },
    ]
    for (const change of changes) assert.equal(await store.write({ ...old, ms: 1 }, change), 'lost')
    assert.deepEqual(await state(), before)
    await write(store, next, { release: true })
    assert.equal(await store.write(old, {}), 'lost')
    assert.deepEqual(await store.acquire(leaseOn(old.key)), { lastSeq: 2 })
  },

  async 'a request to cancel is reported by every later write, which is still applied'(store) {
    const lease = await begin(store)
    assert.equal(await store.requestCancel(lease.key), true)
    assert.equal(await store.requestCancel(lease.key), true)
    assert.equal(await store.acquire(leaseOn(lease.key)), 'busy')
    for (const change of [{}, { messages: [message(1)] }, { messages: [message(2)], release: true }]) {
      assert.equal(await store.write(lease, change), 'cancel-requested')
    }
    assert.deepEqual(seqs(await everything(store, lease.key)), [1, 2])
    assert.equal((await store.get(lease.key))?.live, false)
  },

  async 'a request to cancel reaches only the run that is live'(store) {
    assert.equal(await store.requestCancel(newKey()), false)
    const first = await begin(store)
    await store.requestCancel(first.key)
    await expire(store, first)
    const second = leaseOn(first.key)
    await store.acquire(second)
    await write(store, second, {})
    await expire(store, second)
    assert.equal(await store.requestCancel(first.key), false)
    await write(store, second, { release: true })
    assert.equal(await store.requestCancel(first.key), false)
  },
}

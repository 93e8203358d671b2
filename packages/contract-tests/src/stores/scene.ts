import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import type { ConversationChange, ConversationKey, ConversationStore, Lease, MessageRecord, Owner } from '@troupe/core'
import { eventually } from './rules.ts'

export const fresh = { agent: 'support', title: 'A title' }

export const newOwner = (): Owner => ({ type: 'user', id: randomUUID() })

export const newKey = (owner = newOwner()): ConversationKey => ({ owner, id: randomUUID() })

export const leaseOn = (key: ConversationKey, ms = 600_000): Lease => ({ key, token: randomUUID(), ms })

export function message(seq: number, turn = 1, more: Partial<MessageRecord> = {}): MessageRecord {
  return { seq, turn, id: `message-${seq}`, role: 'user', version: 1, body: `{"seq":${seq}}`, ...more }
}

export const seqs = (messages: MessageRecord[]) => messages.map(({ seq }) => seq)

export const everything = (store: ConversationStore, key: ConversationKey) => store.lastMessages(key, { limit: 10_000 })

/** Makes a conversation, and gives its lease. */
export async function begin(store: ConversationStore, key = newKey(), create = fresh) {
  const lease = leaseOn(key)
  assert.deepEqual(await store.acquire(lease, create), { lastSeq: 0 })
  return lease
}

export async function write(store: ConversationStore, lease: Lease, change: ConversationChange) {
  assert.equal(await store.write(lease, change), 'written')
}

export async function expire(store: ConversationStore, lease: Lease) {
  assert.notEqual(await store.write({ ...lease, ms: 1 }, {}), 'lost')
  await eventually(async () => (await store.get(lease.key))?.live === false, 'a lease of 1 ms expired')
}

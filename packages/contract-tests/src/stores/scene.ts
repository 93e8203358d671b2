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

/** Takes a lease without its messages. */
export async function take(store: ConversationStore, lease: Lease, create?: typeof fresh) {
  const taken = await store.acquire(lease, { create, turns: 0 })
  return typeof taken === 'string' ? taken : { lastSeq: taken.lastSeq }
}

/** Makes a conversation, and gives its lease. */
export async function begin(store: ConversationStore, key = newKey(), create = fresh) {
  const lease = leaseOn(key)
  assert.deepEqual(await store.acquire(lease, { create }), { lastSeq: 0, messages: [] })
  return lease
}

export type Change = Omit<ConversationChange, 'serial'>

/** By the key, which a lease's copies share. */
const serials = new WeakMap<ConversationKey, Map<string, number>>()

/** Sends a change with its lease's next serial. */
export function send(store: ConversationStore, lease: Lease, change: Change) {
  const byToken = serials.get(lease.key) ?? new Map<string, number>()
  const serial = (byToken.get(lease.token) ?? 0) + 1
  serials.set(lease.key, byToken.set(lease.token, serial))
  return store.write(lease, { ...change, serial })
}

export async function write(store: ConversationStore, lease: Lease, change: Change) {
  assert.equal(await send(store, lease, change), 'written')
}

export const untilOver = (store: ConversationStore, key: ConversationKey) =>
  eventually(async () => (await store.get(key))?.live === false, 'a lease of 1 ms expired')

export async function expire(store: ConversationStore, lease: Lease) {
  assert.deepEqual(await store.renew([{ ...lease, ms: 1 }]), ['written'])
  await untilOver(store, lease.key)
}

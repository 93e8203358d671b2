import { AiError, type ConversationChange, type ConversationKey, type StoredMessage } from '@troupe/core'
import type { Runtime } from '../runtime.ts'
import { decodeEntry } from './entries.ts'
import { HeldLease } from './held-lease.ts'
import { withStore } from './store-access.ts'

export async function truncate(runtime: Runtime, key: ConversationKey, messageId: string): Promise<void> {
  const lease = await HeldLease.take(runtime, key, () => {})
  let change: Omit<ConversationChange, 'serial'> | undefined
  try {
    change = cutAt(await withStore(runtime, (store) => store.turnOf(key, messageId)), messageId)
  } finally {
    await lease.release(change)
  }
}

// A reply goes together with its calls: keeping a call while deleting its result would let the tool run again.
function cutAt(messages: StoredMessage[], messageId: string): Omit<ConversationChange, 'serial'> {
  const at = messages.findIndex((message) => message.id === messageId)
  if (at < 0) throw new AiError('invalid-request', `The conversation has no message "${messageId}".`)
  const { turn, seq } = messages[at]!
  if (at === 0) return { truncateFromSeq: seq }
  const reply = messages
    .slice(0, at + 1)
    .findLastIndex((message) => message.role === 'assistant' && !decodeEntry(message).parentCallId)
  return { truncateFromSeq: messages[reply]!.seq, statuses: [{ turn, status: 'cancelled' }] }
}

import { AiError, type Conversation, type ConversationKey, type ConversationStore, type Owner } from '@troupe/core'
import { MessageLog } from './message-log.ts'

interface Kept extends Omit<Conversation, 'live'> {
  /** Orders activity within one millisecond. */
  activity: number
  lease?: { token: string; expiresAt: number; cancelRequested: boolean }
  log: MessageLog
}

const nameOf = (owner: Owner) => JSON.stringify([owner.type, owner.id])

const isLive = (kept: Kept) => kept.lease !== undefined && kept.lease.expiresAt > Date.now()

function describe(kept: Kept): Conversation {
  const { id, title, agent, createdAt, updatedAt } = kept
  return { id, title, agent, createdAt, updatedAt, live: isLive(kept) }
}

/** Conversations in this process, for tests and prototypes. They are lost when it ends, and are never evicted. */
export function memoryStore(): ConversationStore {
  const owners = new Map<string, Map<string, Kept>>()
  let activity = 0

  const find = ({ owner, id }: ConversationKey) => owners.get(nameOf(owner))?.get(id)

  function add({ owner, id }: ConversationKey, { agent, title }: { agent: string; title: string }) {
    const now = Date.now()
    const kept: Kept = { id, title, agent, createdAt: now, updatedAt: now, activity: ++activity, log: new MessageLog() }
    const owned = owners.get(nameOf(owner)) ?? new Map<string, Kept>()
    owners.set(nameOf(owner), owned.set(id, kept))
    return kept
  }

  function activityAt(cursor: string) {
    if (/^before-\d+$/.test(cursor)) return Number(cursor.slice('before-'.length))
    throw new AiError('invalid-request', 'The cursor is not valid. Pass the nextCursor of an earlier page.')
  }

  return {
    async acquire({ key, token, ms }, create) {
      const kept = find(key) ?? (create && add(key, create))
      if (!kept) return 'not-found'
      if (isLive(kept) && kept.lease?.token !== token) return 'busy'
      kept.lease = { token, expiresAt: Date.now() + ms, cancelRequested: false }
      return { lastSeq: kept.log.lastSeq }
    },

    async write({ key, token, ms }, change) {
      const kept = find(key)
      const lease = kept?.lease
      if (!kept || lease?.token !== token) return 'lost'
      kept.log.apply(change)
      kept.agent = change.agent ?? kept.agent
      if (change.messages?.length) {
        kept.updatedAt = Date.now()
        kept.activity = ++activity
      }
      lease.expiresAt = Date.now() + ms
      if (change.release) kept.lease = undefined
      return lease.cancelRequested ? 'cancel-requested' : 'written'
    },

    async requestCancel(key) {
      const kept = find(key)
      if (!kept?.lease || !isLive(kept)) return false
      kept.lease.cancelRequested = true
      return true
    },

    async get(key) {
      const kept = find(key)
      return kept && describe(kept)
    },

    async list(owner, { limit, cursor, agent }) {
      const before = cursor === undefined ? Infinity : activityAt(cursor)
      const found = [...(owners.get(nameOf(owner))?.values() ?? [])]
        .filter((kept) => kept.activity < before && (agent === undefined || kept.agent === agent))
        .sort((a, b) => b.activity - a.activity)
      const items = found.slice(0, limit).map(describe)
      return found.length > limit ? { items, nextCursor: `before-${found[limit]!.activity + 1}` } : { items }
    },

    async rename(key, title) {
      const kept = find(key)
      if (kept) kept.title = title
      return kept !== undefined
    },

    async delete({ owner, id }) {
      const owned = owners.get(nameOf(owner))
      const deleted = owned?.delete(id) ?? false
      if (owned?.size === 0) owners.delete(nameOf(owner))
      return deleted
    },

    lastTurns: async (key, count) => find(key)?.log.lastTurns(count) ?? [],
    lastMessages: async (key, { limit, beforeSeq }) => find(key)?.log.lastMessages(limit, beforeSeq) ?? [],
    turnOf: async (key, messageId) => find(key)?.log.turnOf(messageId) ?? [],
  }
}

import { AiError, type Conversation } from '@troupe/core'
import { follow } from '../run-log/follow.ts'
import type { Runtime } from '../runtime.ts'
import { type ConversationMessage, conversationMessage } from './conversation-message.ts'
import type { ConversationRef, Conversations } from './conversations.ts'
import { decodeEntry } from './entries.ts'
import { checkId, keyOf, keyText, notFound, ownerOf, withStore } from './store-access.ts'
import { truncate } from './truncate.ts'
import { pendingApprovalsOf } from './turn-reading.ts'

const largestPage = 1000
const longestTitle = 255
const cancelWaitsMs = [0, 10, 40, 150, 300, 300, 300, 400, 500, 1000, 1000, 1000]

function pageSize(limit = 50): number {
  if (Number.isInteger(limit) && limit >= 1 && limit <= largestPage) return limit
  throw new AiError('invalid-request', `limit must be a whole number from 1 to ${largestPage}.`)
}

export function manageConversations(runtime: Runtime): Conversations {
  async function get(reference: ConversationRef): Promise<Conversation> {
    const key = keyOf(reference)
    const conversation = await withStore(runtime, (store) => store.get(key))
    if (!conversation) throw notFound(key)
    return conversation
  }

  return {
    get,

    list: ({ participant, agent, limit, cursor }) =>
      withStore(runtime, (store) =>
        store.list(ownerOf(participant), { agent, limit: pageSize(limit), cursor: cursor || undefined }),
      ),

    async messages(query) {
      const key = keyOf(query)
      const limit = pageSize(query.limit)
      if (query.cursor && !/^[1-9]\d{0,8}$/.test(query.cursor)) {
        throw new AiError('invalid-request', 'cursor must be the nextCursor of an earlier page of messages.')
      }
      const items: ConversationMessage[] = []
      for (let beforeSeq = query.cursor ? Number(query.cursor) : undefined; ;) {
        const batch = await withStore(runtime, (store) => store.lastMessages(key, { limit: limit + 1, beforeSeq }))
        for (const stored of batch.toReversed()) {
          if (items.length === limit) return { items: items.reverse(), nextCursor: String(beforeSeq) }
          const message = conversationMessage(stored)
          if (query.internal || !(message.parentCallId || (message.role === 'user' && message.repair)))
            items.push(message)
          beforeSeq = stored.seq
        }
        if (batch.length <= limit) break
      }
      if (items.length === 0) await get(query)
      return { items: items.reverse() }
    },

    async pendingApprovals(reference) {
      const turn = await withStore(runtime, (store) => store.lastTurns(keyOf(reference), 1))
      if (turn.length === 0) await get(reference)
      return turn[0]?.status === 'awaiting-approval' ? pendingApprovalsOf(turn.map(decodeEntry)) : []
    },

    follow: async (reference) => follow(runtime, keyOf(reference)),

    async rename(change) {
      const key = keyOf(change)
      const { title } = change
      if (typeof title !== 'string' || title.length > longestTitle) {
        throw new AiError('invalid-request', `title must be a string of at most ${longestTitle} characters.`)
      }
      if (!(await withStore(runtime, (store) => store.rename(key, title.toWellFormed())))) throw notFound(key)
    },

    truncate: async (from) => truncate(runtime, keyOf(from), checkId('messageId', from.messageId)),

    async cancel(reference) {
      const key = keyOf(reference)
      const cancelHere = runtime.liveRuns.get(keyText(key))
      cancelHere?.()
      const wasLive = cancelHere !== undefined || (await withStore(runtime, (store) => store.requestCancel(key, 4000)))
      for (const waitMs of cancelWaitsMs) {
        await new Promise((resolve) => setTimeout(resolve, waitMs))
        if (!(await get(reference)).live || !wasLive) break
      }
      return wasLive
    },

    async delete(reference) {
      const key = keyOf(reference)
      if (!(await withStore(runtime, (store) => store.delete(key)))) throw notFound(key)
      runtime.liveRuns.get(keyText(key))?.()
    },
  }
}

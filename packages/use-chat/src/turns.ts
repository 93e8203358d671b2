import type { ConversationMessage, ConversationRef, Conversations, Page } from '@troupe/ai'
import type { Turn } from './stored-events.ts'

const isPrompt = (message: ConversationMessage | undefined) =>
  message?.role === 'user' && !message.parentCallId && !message.repair

export function turnsIn(messages: ConversationMessage[]): Turn[] {
  return [...Map.groupBy(messages, ({ turn }) => turn).values()].filter((turn): turn is Turn => isPrompt(turn[0]))
}

/** The turns from the latest one whose prompt fits to the end; none when no prompt does. */
export async function turnsFrom(
  conversations: Conversations,
  conversation: ConversationRef,
  fits: (prompt: ConversationMessage) => boolean = () => true,
): Promise<Turn[]> {
  let messages: ConversationMessage[] = []
  let cursor: string | undefined
  do {
    const page = await conversations.messages({ ...conversation, internal: true, limit: 20, cursor })
    const at = page.items.findLastIndex((message) => isPrompt(message) && fits(message))
    messages = [...page.items.slice(Math.max(at, 0)), ...messages]
    if (at >= 0) return turnsIn(messages)
    cursor = page.nextCursor
  } while (cursor)
  return []
}

/** A page of messages that is extended backwards until it begins with a prompt. */
export async function wholeTurns(
  conversations: Conversations,
  query: ConversationRef & { limit: number; cursor?: string },
): Promise<Page<ConversationMessage>> {
  let { items, nextCursor } = await conversations.messages({ ...query, internal: true })
  while (nextCursor && !isPrompt(items[0])) {
    const earlier = await conversations.messages({ ...query, internal: true, limit: 1, cursor: nextCursor })
    items = [...earlier.items, ...items]
    nextCursor = earlier.nextCursor
  }
  return { items, nextCursor }
}

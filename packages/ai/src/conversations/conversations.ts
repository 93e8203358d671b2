import type { Conversation, NumberedEvent, Page, Participant, PendingApproval } from '@troupe/core'
import { lazy } from '../lazy.ts'
import type { Runtime } from '../runtime.ts'
import type { ConversationMessage } from './conversation-message.ts'

export interface ConversationRef {
  participant: Participant
  conversationId: string
}

interface Paging {
  /** Default 50, at most 1,000. */
  limit?: number
  /** The `nextCursor` of the page before. */
  cursor?: string
}

/** Each method throws `conversation-not-found` for a conversation that is missing or another participant's. */
export interface Conversations {
  /** The most recently active first. */
  list(query: { participant: Participant; agent?: string } & Paging): Promise<Page<Conversation>>
  get(conversation: ConversationRef): Promise<Conversation>
  /**
   * The latest messages, oldest first; `nextCursor` leads to those before them. `internal` adds sub-agents' transcripts
   * and our requests to mend invalid output.
   */
  messages(query: ConversationRef & Paging & { internal?: boolean }): Promise<Page<ConversationMessage>>
  pendingApprovals(conversation: ConversationRef): Promise<PendingApproval[]>
  /**
   * The latest turn's events from its start, and then as they happen, in whichever process it runs. The last is `finish`
   * or `error`, also when that process dies. Gives nothing when `runLog` does not have that turn. Leaving stops no run.
   */
  follow(conversation: ConversationRef): Promise<AsyncIterableIterator<NumberedEvent> | undefined>
  rename(change: ConversationRef & { title: string }): Promise<void>
  /** Deletes a message and all after it. From a prompt, to edit it; from a reply, for `resume` to write it again. */
  truncate(from: ConversationRef & { messageId: string }): Promise<void>
  /**
   * Asks the live run to stop, in whichever process, and waits five seconds at most for it to end. False if there was
   * none. It does not reach a job that waits, nor one whose worker has died: to stop those, delete the conversation.
   */
  cancel(conversation: ConversationRef): Promise<boolean>
  /** A run that is live in it stops. */
  delete(conversation: ConversationRef): Promise<void>
}

const loadManaging = lazy(() => import('./manage-conversations.ts'))

/** The methods are loaded when one is first called. */
export function createConversations(runtime: Runtime): Conversations {
  const load = lazy(async () => (await loadManaging()).manageConversations(runtime))
  return {
    list: async (query) => (await load()).list(query),
    get: async (conversation) => (await load()).get(conversation),
    messages: async (query) => (await load()).messages(query),
    pendingApprovals: async (conversation) => (await load()).pendingApprovals(conversation),
    follow: async (conversation) => (await load()).follow(conversation),
    rename: async (change) => (await load()).rename(change),
    truncate: async (from) => (await load()).truncate(from),
    cancel: async (conversation) => (await load()).cancel(conversation),
    delete: async (conversation) => (await load()).delete(conversation),
  }
}

import type { ConversationKey } from './conversation-store.ts'

export interface LogKey {
  conversation: ConversationKey
  /** A UUID, made by the log's one writer. */
  id: string
}

/** Keeps each run's events for a while, so that any process can replay and follow them. */
export interface RunLog {
  /**
   * Adds events, the first of which has the position `from`, and has the log expire after `ttlMs`; with no events it
   * only renews. Positions that the log has already are skipped, so a call can be repeated. A call that would leave a
   * gap does nothing. Only `from: 0` creates a log, which becomes its conversation's latest.
   */
  append(log: LogKey, batch: { from: number; events: string[]; ttlMs: number }): Promise<void>
  /** The events from a position on; `undefined` when there is no such log, or it has expired. */
  read(log: LogKey, from: number): Promise<string[] | undefined>
  /** The id of the log that was created last, until that expires. */
  latest(conversation: ConversationKey): Promise<string | undefined>
  /** Removes all of a conversation's logs. */
  delete(conversation: ConversationKey): Promise<void>
}

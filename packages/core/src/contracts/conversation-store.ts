/** Whoever owns a conversation. User 7 and team 7 are different owners; `7` and `'7'` are the same. */
export interface Participant {
  type: string
  id: string | number | bigint
}

/** Any well-formed strings of 1 to 255 characters, compared exactly: letter case, spaces and U+0000 count. */
export interface Owner {
  type: string
  id: string
}

export interface ConversationKey {
  owner: Owner
  id: string
}

export interface Conversation {
  id: string
  title: string
  /** The agent of its latest turn. */
  agent: string
  /** Milliseconds since 1970, on the store's clock. */
  createdAt: number
  updatedAt: number
  /** Whether a run holds its lease now. */
  live: boolean
}

export type TurnStatus = 'running' | 'complete' | 'awaiting-approval' | 'rejected' | 'cancelled' | 'failed'

export interface MessageRecord {
  /** Its place in the conversation, from 1. There may be gaps. */
  seq: number
  /** Counted from 1, without gaps, and never falling as `seq` rises. */
  turn: number
  /** Distinct in its conversation, and a string like those of `Owner`. */
  id: string
  role: 'user' | 'assistant' | 'tool'
  /** The format of `body`. */
  version: number
  /** JSON text of any size, to be kept unchanged. */
  body: string
}

export interface StoredMessage extends MessageRecord {
  /** That of its turn. */
  status: TurnStatus
}

export interface Lease {
  key: ConversationKey
  /** Made by the caller, anew for each lease. */
  token: string
  /** How long it lasts after it is taken or written with, on the store's clock. */
  ms: number
}

/** Applied in this order, and all or nothing. */
export interface ConversationChange {
  /** Deletes this turn and all later ones. */
  truncateFromTurn?: number
  /** Each replaces the message with its `seq`, if there is one. Any of them counts as activity, and moves `updatedAt`. */
  messages?: MessageRecord[]
  /** A turn is `running` until it is given another status. One for a turn without messages is ignored. */
  statuses?: { turn: number; status: TurnStatus }[]
  agent?: string
  /** Gives the lease up. */
  release?: boolean
}

export interface Page<Item> {
  items: Item[]
  /** Absent on the last page. */
  nextCursor?: string
}

/** No method's work may grow with the length of a conversation, except for deleting from it. */
export interface ConversationStore {
  /**
   * Takes the lease, unless another that has not expired holds it, and clears any request to cancel. `create` makes the
   * conversation if it is missing. `lastSeq` is the highest `seq` ever written to it, truncated or not; 0 at first.
   * Asking again with the holder's own token succeeds, since a client may re-send a command.
   */
  acquire(lease: Lease, create?: { agent: string; title: string }): Promise<{ lastSeq: number } | 'busy' | 'not-found'>
  /**
   * Applies the change and renews the lease, in one atomic step with the check of its token; an empty change only renews.
   * An expired lease that nobody has taken still counts. `lost`: it was taken, released or deleted, and nothing was
   * written. `cancel-requested`: written, but the run has been asked to stop.
   */
  write(lease: Lease, change: ConversationChange): Promise<'written' | 'cancel-requested' | 'lost'>
  /** Tells the holder of the lease to stop, at its next write. False when no run is live. */
  requestCancel(key: ConversationKey): Promise<boolean>

  get(key: ConversationKey): Promise<Conversation | undefined>
  /** The most recently active first, even within one millisecond. A cursor that it never gave is `invalid-request`. */
  list(owner: Owner, query: { limit: number; cursor?: string; agent?: string }): Promise<Page<Conversation>>
  /** False when there is no such conversation. It is not activity. */
  rename(key: ConversationKey, title: string): Promise<boolean>
  /** Deletes its messages and lease too. False when there is no such conversation. */
  delete(key: ConversationKey): Promise<boolean>

  /** The messages of the last `count` turns. All three readers give them by rising `seq`, and none for an unknown key. */
  lastTurns(key: ConversationKey, count: number): Promise<StoredMessage[]>
  /** The last `limit` messages, of those before `beforeSeq` if it is given. */
  lastMessages(key: ConversationKey, query: { limit: number; beforeSeq?: number }): Promise<StoredMessage[]>
  /** The messages of the turn that holds this message. */
  turnOf(key: ConversationKey, messageId: string): Promise<StoredMessage[]>
}

import type { ConversationChange, MessageRecord, StoredMessage, TurnStatus } from '@troupe/core'

/** The messages of one conversation, found by binary search. Records are copied on the way in and out. */
export class MessageLog {
  /** The highest `seq` ever written. */
  lastSeq = 0
  #bySeq: MessageRecord[] = []
  #byId = new Map<string, MessageRecord>()
  #statuses = new Map<number, TurnStatus>()

  apply({ truncateFromTurn, messages = [], statuses = [] }: ConversationChange) {
    if (truncateFromTurn !== undefined) {
      for (const { id, turn } of this.#bySeq.splice(this.#indexOf('turn', truncateFromTurn))) {
        this.#byId.delete(id)
        this.#statuses.delete(turn)
      }
    }
    for (const { seq, turn, id, role, version, body } of messages) this.#put({ seq, turn, id, role, version, body })
    for (const { turn, status } of statuses) if (this.#statuses.has(turn)) this.#statuses.set(turn, status)
  }

  lastTurns(count: number) {
    const lastTurn = this.#bySeq.at(-1)?.turn ?? 0
    return this.#read(this.#indexOf('turn', lastTurn - count + 1))
  }

  lastMessages(limit: number, beforeSeq = Infinity) {
    const end = this.#indexOf('seq', beforeSeq)
    return this.#read(Math.max(0, end - limit), end)
  }

  turnOf(messageId: string) {
    const turn = this.#byId.get(messageId)?.turn
    return turn === undefined ? [] : this.#read(this.#indexOf('turn', turn), this.#indexOf('turn', turn + 1))
  }

  #put(message: MessageRecord) {
    const index = this.#indexOf('seq', message.seq)
    const there = this.#bySeq[index]
    const replaces = there?.seq === message.seq
    if (replaces) this.#byId.delete(there.id)
    this.#bySeq.splice(index, replaces ? 1 : 0, message)
    this.#byId.set(message.id, message)
    if (!this.#statuses.has(message.turn)) this.#statuses.set(message.turn, 'running')
    this.lastSeq = Math.max(this.lastSeq, message.seq)
  }

  #read(start: number, end?: number): StoredMessage[] {
    return this.#bySeq.slice(start, end).map((message) => ({ ...message, status: this.#statuses.get(message.turn)! }))
  }

  /** Where the first message is whose field is at least `value`. */
  #indexOf(field: 'seq' | 'turn', value: number) {
    let low = 0
    let high = this.#bySeq.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if (this.#bySeq[middle]![field] < value) low = middle + 1
      else high = middle
    }
    return low
  }
}

import type { ConversationChange, Message, TurnStatus } from '@troupe/core'
import { type CallEntry, encodeEntry, type Entry, type Placement } from './entries.ts'
import type { HeldLease } from './held-lease.ts'

export interface TranscriptStart {
  lease: HeldLease
  turn: number
  /** What the turn holds already. */
  entries: Entry[]
  /** Earlier turns, as the model is to see them. */
  history: Message[]
  /** The ids of all calls that were loaded, and whether the conversation has ever had others. */
  callIds: Set<string>
  hasUnseenCalls: boolean
}

type Unplaced<Each> = Each extends Entry ? Omit<Each, keyof Placement> & Partial<Placement> : never
type NewEntry = Unplaced<Entry>

// An id of this length is taken to be random, and so unlike any in the turns that were not loaded.
const randomIdLength = 20

/** The turn that a run works on, sub-agents included. With a lease, it is saved as it changes. */
export class Transcript {
  readonly turn: number
  readonly entries: Entry[]
  readonly history: Message[]
  readonly #lease: HeldLease | undefined
  readonly #callIds: Set<string>
  readonly #hasUnseenCalls: boolean
  readonly #unsaved = new Set<Entry>()
  readonly #aboutToStart = new Map<CallEntry, CallEntry['state']>()
  #lastSeq: number
  #writing: Promise<unknown> = Promise.resolve()
  #isClosed = false

  constructor(start?: TranscriptStart) {
    this.turn = start?.turn ?? 1
    this.entries = start?.entries ?? []
    this.history = start?.history ?? []
    this.#lease = start?.lease
    this.#callIds = start?.callIds ?? new Set()
    this.#hasUnseenCalls = start?.hasUnseenCalls ?? false
    this.#lastSeq = start?.lease.lastSeq ?? 0
  }

  /** Appends an entry, or puts it in the place of another. It is stored by the next `save`. */
  add<Role extends Entry['role']>(body: { role: Role } & NewEntry, replacing?: Entry): Entry & { role: Role } {
    const seq = replacing?.seq ?? ++this.#lastSeq
    // Of a turn that is not saved, only a call's id is ever seen: it is the idempotency key.
    const id = body.id ?? replacing?.id ?? (this.#lease || body.role === 'tool' ? crypto.randomUUID() : '')
    const entry = { ...body, seq, turn: this.turn, id, createdAt: Date.now() }
    this.entries[replacing ? this.entries.indexOf(replacing) : this.entries.length] = entry
    this.changed(entry)
    return entry
  }

  changed(entry: Entry): void {
    if (this.#lease) this.#unsaved.add(entry)
  }

  /** The provider's own id where that is unique in the conversation, or else an extension of it. */
  uniqueCallId(given: string): string {
    let id = given || `call_${crypto.randomUUID().replaceAll('-', '')}`
    const mayBeTaken = this.#hasUnseenCalls && id.length < randomIdLength
    if (mayBeTaken || this.#callIds.has(id)) id += `_${this.#lastSeq + 1}`
    while (this.#callIds.has(id)) id += 'x'
    this.#callIds.add(id)
    return id
  }

  /** Stores all that has changed, in one write. Writes go out one at a time, so parallel tools share them. */
  save(change?: Omit<ConversationChange, 'serial'>): Promise<void> | undefined {
    const lease = this.#lease
    if (!lease || this.#isClosed) return undefined
    return this.#enqueue(async () => {
      if (this.#unsaved.size > 0 || change) await this.#flush((messages) => lease.write({ ...change, messages }))
    })
  }

  /** The tool may run only once this resolves. If the run ends before then, the call is put back as it was. */
  async saveStart(call: CallEntry, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted()
    this.#aboutToStart.set(call, call.state)
    call.state = 'started'
    this.changed(call)
    await this.save()
    signal.throwIfAborted()
    this.#aboutToStart.delete(call)
  }

  /** Stores the turn's status and gives up the lease. Nothing is stored after this. */
  close(status?: TurnStatus): Promise<void> | undefined {
    const lease = this.#lease
    if (!lease || this.#isClosed) return undefined
    this.#isClosed = true
    for (const [call, state] of this.#aboutToStart) this.changed(Object.assign(call, { state }))
    const statuses = status && [{ turn: this.turn, status }]
    return this.#enqueue(() => this.#flush((messages) => lease.release({ messages, statuses })))
  }

  #enqueue(write: () => Promise<void>): Promise<void> {
    const written = this.#writing.then(write)
    this.#writing = written.catch(() => {})
    return written
  }

  async #flush(write: (messages: ConversationChange['messages']) => Promise<void>): Promise<void> {
    const batch = [...this.#unsaved]
    this.#unsaved.clear()
    try {
      await write(batch.length > 0 ? batch.map(encodeEntry) : undefined)
    } catch (error) {
      for (const entry of batch) this.#unsaved.add(entry)
      throw error
    }
  }
}

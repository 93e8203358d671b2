import { AiError, type MaybePromise, type ModelEvent } from '@troupe/core'
import type { Warn } from './tuning.ts'

export type Emit = (event: ModelEvent) => void

/** Turns a vendor's stream into events, by calling `emit`. */
export interface StreamReader<Chunk> {
  /** The chunks of each network read, as `connection.sse` gives them. */
  chunks: AsyncIterable<Chunk[]>
  /** Not called again once `finish` has been emitted. */
  read(chunk: Chunk): void
  /** Called when the body ends before `finish`. Unless this emits it, the reply counts as cut short. */
  end?(): void
}

/** How long a server may take to end its body after the last event, before we give up the socket. */
const lingerMs = 250

/**
 * What `TextCapability.generate` returns. `begin` runs at the first read. For a whole reply it emits every event itself,
 * and for a stream it returns a reader. Events emitted before a failure are delivered before it.
 */
export function modelEvents<Chunk>(begin: Begin<Chunk>): AsyncIterableIterator<ModelEvent> {
  return new ModelEvents(begin)
}

type Begin<Chunk> = (emit: Emit, warn: Warn) => MaybePromise<StreamReader<Chunk> | void>

// Not a generator: events that are ready cost one settled promise each.
class ModelEvents<Chunk> implements AsyncIterableIterator<ModelEvent> {
  readonly #begin: Begin<Chunk>
  #ready: ModelEvent[] = []
  #delivered = 0
  #state: 'new' | 'reading' | 'finished' | 'closed' = 'new'
  #failure: { error: unknown } | undefined
  #reader: StreamReader<Chunk> | void = undefined
  #batches: AsyncIterator<Chunk[]> | undefined
  #hasOutput = false

  constructor(begin: Begin<Chunk>) {
    this.#begin = begin
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  next(): Promise<IteratorResult<ModelEvent>> {
    const value = this.#ready[this.#delivered]
    if (value) {
      this.#delivered++
      return Promise.resolve({ value, done: false })
    }
    if (this.#state !== 'closed') return this.#refill()
    const failed = this.#failure
    this.#failure = undefined
    return failed ? Promise.reject(failed.error) : Promise.resolve({ value: undefined, done: true })
  }

  return(): Promise<IteratorResult<ModelEvent>> {
    this.#close()
    this.#ready = []
    this.#failure = undefined
    return this.next()
  }

  #emit(event: ModelEvent): void {
    if (this.#state !== 'reading') return
    this.#ready.push(event)
    if (event.type === 'finish') this.#state = 'finished'
    else if (event.type !== 'warning') this.#hasOutput = true
  }

  #close(): void {
    this.#state = 'closed'
    this.#batches?.return?.().catch(() => {})
  }

  async #refill(): Promise<IteratorResult<ModelEvent>> {
    this.#ready = []
    this.#delivered = 0
    try {
      if (this.#state === 'new') {
        this.#state = 'reading'
        this.#reader = await this.#begin(
          (event) => this.#emit(event),
          (message) => this.#emit({ type: 'warning', message }),
        )
        this.#batches = this.#reader?.chunks[Symbol.asyncIterator]()
      }
      const reader = this.#reader
      while (this.#state === 'reading' && this.#ready.length === 0) {
        const batch = await this.#batches?.next()
        if (!batch || batch.done) {
          reader?.end?.()
          if (this.#state === 'reading') throw unfinished(this.#hasOutput && batch !== undefined)
        } else for (const chunk of batch.value) if (this.#state === 'reading') reader?.read(chunk)
      }
      if (this.#state === 'finished') {
        if (this.#batches) await drain(this.#batches)
        this.#close()
      }
    } catch (error) {
      if (this.#state !== 'closed')
        this.#failure = { error: this.#reader && error instanceof TypeError ? misshapen(error) : error }
      this.#close()
    }
    return this.next()
  }
}

/** Reads to the end of the body, which lets its socket serve the next request. */
async function drain(batches: AsyncIterator<unknown>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined
  const toEnd = async () => {
    while (!(await batches.next()).done);
  }
  await new Promise((resolve) => {
    timer = setTimeout(resolve, lingerMs)
    toEnd().then(resolve, resolve)
  })
  clearTimeout(timer)
}

const unfinished = (wasCut: boolean) =>
  wasCut
    ? new AiError('connection', "The provider's stream ended before its closing event, so the reply is incomplete.")
    : new AiError('invalid-response', "The provider's answer held no complete reply. Check the provider's url.")

const misshapen = (cause: TypeError) =>
  new AiError('invalid-response', "The provider's stream held an event of an unexpected shape.", { cause })

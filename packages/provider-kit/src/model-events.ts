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
export function modelEvents<Chunk>(
  begin: (emit: Emit, warn: Warn) => MaybePromise<StreamReader<Chunk> | void>,
): AsyncIterableIterator<ModelEvent> {
  let ready: ModelEvent[] = []
  let delivered = 0
  let state: 'new' | 'reading' | 'finished' | 'closed' = 'new'
  let failure: { error: unknown } | undefined
  let reader: StreamReader<Chunk> | void
  let batches: AsyncIterator<Chunk[]> | undefined
  let hasOutput = false

  const emit: Emit = (event) => {
    if (state !== 'reading') return
    ready.push(event)
    if (event.type === 'finish') state = 'finished'
    else if (event.type !== 'warning') hasOutput = true
  }

  function close() {
    state = 'closed'
    batches?.return?.().catch(() => {})
  }

  async function refill(): Promise<IteratorResult<ModelEvent>> {
    ready = []
    delivered = 0
    try {
      if (state === 'new') {
        state = 'reading'
        reader = await begin(emit, (message) => emit({ type: 'warning', message }))
        batches = reader?.chunks[Symbol.asyncIterator]()
      }
      while (state === 'reading' && ready.length === 0) {
        const batch = await batches?.next()
        if (!batch || batch.done) {
          reader?.end?.()
          if (state === 'reading') throw unfinished(hasOutput && batch !== undefined)
        } else for (const chunk of batch.value) if (state === 'reading') reader?.read(chunk)
      }
      if (state === 'finished') {
        if (batches) await drain(batches)
        close()
      }
    } catch (error) {
      if (state !== 'closed') failure = { error: reader && error instanceof TypeError ? misshapen(error) : error }
      close()
    }
    return next()
  }

  // Not a generator: events that are ready cost one settled promise each.
  function next(): Promise<IteratorResult<ModelEvent>> {
    const value = ready[delivered]
    if (value) {
      delivered++
      return Promise.resolve({ value, done: false })
    }
    if (state !== 'closed') return refill()
    const failed = failure
    failure = undefined
    return failed ? Promise.reject(failed.error) : Promise.resolve({ value: undefined, done: true })
  }

  return {
    next,
    return() {
      close()
      ready = []
      failure = undefined
      return next()
    },
    [Symbol.asyncIterator]() {
      return this
    },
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

import type { OutwardEvent } from '@troupe/core'

const coalesceMs = 50

export const isLast = ({ type }: { type: string }) => type === 'finish' || type === 'error'
export const isDelta = (event: OutwardEvent) => event.type === 'text-delta' || event.type === 'reasoning-delta'

/** Hands a run's events to one slow receiver, in order, without making the run wait. Deltas that wait are joined. */
export class Outbox {
  readonly #hidden: readonly string[]
  readonly #deliver: (events: OutwardEvent[]) => Promise<void>
  #pending: OutwardEvent[] = []
  #delivered: Promise<void> = Promise.resolve()
  #isFlushing = false
  #timer: ReturnType<typeof setTimeout> | undefined
  #hasEnded = false

  /** `deliver` is called once at a time, and must not reject. */
  constructor(hidden: readonly string[], deliver: (events: OutwardEvent[]) => Promise<void>) {
    this.#hidden = hidden
    this.#deliver = deliver
  }

  send(event: OutwardEvent): void {
    if (this.#hasEnded || (this.#hidden.includes(event.type) && !isLast(event))) return
    this.#hasEnded = isLast(event)
    this.#add(event)
    if (isDelta(event) || event.type === 'partial-output')
      this.#timer ??= setTimeout(() => void this.flush(), coalesceMs)
    else void this.flush()
  }

  /** Resolves when all that was sent has been handed over. */
  flush(): Promise<void> {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (this.#isFlushing) return this.#delivered
    this.#isFlushing = true
    return (this.#delivered = this.#delivered.then(() => {
      this.#isFlushing = false
      return this.#deliver(this.#pending.splice(0))
    }))
  }

  /** Resolves when what has been flushed is delivered. */
  get delivered(): Promise<void> {
    return this.#delivered
  }

  #add(event: OutwardEvent): void {
    const pending = this.#pending
    // Each preview stands in for the one before it, and must not keep the deltas around it apart.
    const preview = pending.at(-1)?.type === 'partial-output' ? pending.pop() : undefined
    const tail = pending.at(-1)
    if (isDelta(event) && tail?.type === event.type) {
      pending[pending.length - 1] = { type: event.type, text: tail.text + event.text }
      if (preview) pending.push(preview)
    } else if (preview && event.type !== 'partial-output') pending.push(preview, event)
    else pending.push(event)
  }
}

/** Events that one writer appends and any number of readers follow, each at its own pace. */
export class EventLog<Event> {
  readonly events: Event[] = []
  /** Set once no more events will come. */
  ending: { failed: boolean; error?: unknown } | undefined
  #waiting: (() => void)[] = []

  push(event: Event): void {
    if (this.ending) return
    this.events.push(event)
    this.#wake()
  }

  end(ending: { failed: boolean; error?: unknown }): void {
    this.ending = ending
    this.#wake()
  }

  /** Resolves at the next event, or at the end. */
  changed(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve))
  }

  /** Follows the log from its start. A failure is thrown after the events before it; `onLeave` is for leaving early. */
  read(onLeave: () => Promise<void> | undefined): AsyncIterableIterator<Event> {
    let position = 0
    let hasLeft = false
    // Not a generator: that costs several promises an event, and could not be left while it waits.
    const next = (): Promise<IteratorResult<Event>> => {
      if (!hasLeft && position < this.events.length)
        return Promise.resolve({ value: this.events[position++]!, done: false })
      if (!hasLeft && !this.ending) return this.changed().then(next)
      return !hasLeft && this.ending?.failed
        ? Promise.reject(this.ending.error)
        : Promise.resolve({ value: undefined, done: true })
    }
    const reader: AsyncIterableIterator<Event> = {
      next,
      return: async () => {
        hasLeft = true
        this.#wake()
        await onLeave()
        return { value: undefined, done: true }
      },
      [Symbol.asyncIterator]: () => reader,
    }
    return reader
  }

  #wake(): void {
    if (this.#waiting.length === 0) return
    const waiting = this.#waiting
    this.#waiting = []
    for (const resolve of waiting) resolve()
  }
}

import { addAbortListener } from 'node:events'

/** Stops waiting when the signal aborts, and rejects with its reason. The work itself goes on. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason))
    void work.then(resolve, reject).finally(() => listener[Symbol.dispose]())
  })
}

import { AiError } from '@troupe/core'
import { abortable } from './abortable.ts'

interface Entry<Model> {
  model: Promise<Model>
  loading: AbortController
  isLoaded: boolean
  waiting: number
}

/**
 * Loads each model once, however many callers want it. A load is given up when its last caller has left,
 * and one that failed is tried again by the next.
 */
export function modelPool<Model extends { close(): Promise<void> }>(
  open: (name: string, signal: AbortSignal) => Promise<Model>,
) {
  const entries = new Map<string, Entry<Model>>()

  function begin(name: string): Entry<Model> {
    const loading = new AbortController()
    const model = open(name, loading.signal).then((opened) => {
      entry.isLoaded = true
      return opened
    })
    const entry = { model, loading, isLoaded: false, waiting: 0 }
    entries.set(name, entry)
    return entry
  }

  async function drop(name: string, entry: Entry<Model>): Promise<void> {
    if (entries.get(name) !== entry) return
    entries.delete(name)
    entry.loading.abort(new AiError('cancelled', 'The local provider was closed.'))
    const model = await entry.model.catch(() => undefined)
    await model?.close()
  }

  return {
    async get(name: string, signal?: AbortSignal): Promise<Model> {
      signal?.throwIfAborted()
      const entry = entries.get(name) ?? begin(name)
      entry.waiting++
      try {
        return await abortable(entry.model, signal)
      } finally {
        if (--entry.waiting === 0 && !entry.isLoaded) drop(name, entry).catch(() => {})
      }
    },

    async close(): Promise<void> {
      await Promise.all([...entries].map(([name, entry]) => drop(name, entry)))
    },
  }
}

import { AiError } from '@troupe/core'
import type { LlamaModel } from 'node-llama-cpp'
import { abortable } from '../abortable.ts'

/** Gives a model to one request at a time, in order of arrival. */
export function turns(model: Pick<LlamaModel, 'dispose'>) {
  const closing = new AbortController()
  let last: Promise<unknown> = Promise.resolve()
  return {
    /** On abort this rejects at once, while the next request waits until `work` has really stopped. */
    take<T>(given: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
      const signal = AbortSignal.any([given, closing.signal])
      const result = last.then(async () => {
        signal.throwIfAborted()
        try {
          return await work(signal)
        } catch (cause) {
          if (cause instanceof AiError) throw cause
          throw new AiError('invalid-response', `The local model failed: ${(cause as Error).message}`, { cause })
        }
      })
      last = result.catch(() => {})
      return abortable(result, signal)
    },

    async close(): Promise<void> {
      closing.abort(new AiError('cancelled', 'The local provider was closed.'))
      await last
      await model.dispose()
    },
  }
}

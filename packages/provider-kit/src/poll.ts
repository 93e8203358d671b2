import { AiError } from '@troupe/core'

/**
 * Calls `check` until it gives something, waiting longer each time. Only the signal limits how long that takes. A
 * passing failure only skips one check: thrown, it would make the caller repeat or give up work that is under way.
 */
export async function poll<Result>(
  check: () => Promise<Result | undefined>,
  { signal, firstMs = 250, maxMs = 5000 }: { signal: AbortSignal; firstMs?: number; maxMs?: number },
): Promise<Result> {
  for (let waitMs = firstMs; ; waitMs = Math.min(waitMs * 1.5, maxMs)) {
    signal.throwIfAborted()
    const result = await check().catch((error: unknown) => {
      if (error instanceof AiError && error.retryable) return undefined
      throw error
    })
    if (result !== undefined) return result
    signal.throwIfAborted()
    await new Promise<void>((resolve) => {
      const timer = setTimeout(wake, waitMs)
      signal.addEventListener('abort', wake)
      function wake() {
        clearTimeout(timer)
        signal.removeEventListener('abort', wake)
        resolve()
      }
    })
  }
}

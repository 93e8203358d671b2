import { AiError, type Schema } from '@troupe/core'
import type { JobKind } from '../api/lifecycle-events.ts'
import { withPlugin } from '../runtime/plugins.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { followSignal, sleep, untilAborted } from '../support/abort.ts'
import { errorOf, loadOutcome, type Outcome, responseOf } from './outcome.ts'

const longestPollMs = 1000
const longestOutageMs = 30_000

export async function jobResult(
  runtime: Runtime,
  job: { id: string; kind: JobKind; output?: Schema },
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const controller = new AbortController()
  const stopFollowing = followSignal(signal, controller)
  const outcome = await untilAborted(controller.signal, () => awaitOutcome(runtime, job.id, controller.signal)).finally(
    stopFollowing,
  )
  if (!outcome) {
    throw new AiError(
      'invalid-request',
      `The queue has no result for the job ${job.id}: it was removed, or has expired.`,
    )
  }
  if (outcome.error) throw errorOf(outcome.error)
  return responseOf(runtime, job.kind, outcome, job.output)
}

/** Asks again and again, which unlike a subscription misses nothing when a connection drops. */
async function awaitOutcome(runtime: Runtime, id: string, signal: AbortSignal): Promise<Outcome | undefined> {
  let heardAt = Date.now()
  for (let waitMs = 5; ; waitMs = Math.min(waitMs * 1.25, longestPollMs)) {
    try {
      const state = await withPlugin(runtime.config, 'queue', (queue) => queue.state(id))
      if (state !== 'pending') return await loadOutcome(runtime, id)
      heardAt = Date.now()
    } catch (error) {
      if ((error as AiError).code !== 'connection' || Date.now() - heardAt > longestOutageMs) throw error
    }
    await sleep(waitMs, signal)
  }
}

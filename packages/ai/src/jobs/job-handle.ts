import { AiError, type Queue, type Schema } from '@troupe/core'
import { withPlugin } from '../runtime/plugins.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { notFound, withStore } from '../runtime/store-access.ts'
import { followSignal, sleep, untilAborted } from '../support/abort.ts'
import type { Job } from './job.ts'
import { errorOf, jobCancelled, loadOutcome, type Outcome, responseOf } from './outcome.ts'
import { conversationOf, type Payload } from './payload.ts'
import { cancelOwnTurn } from './run-agent-job.ts'

const longestPollMs = 1000
const longestOutageMs = 30_000
/** A worker hears of a cancellation within a second. One that has not stopped after this long has died. */
const stopWithinMs = 5000

/** What `queue` gives its caller. */
export function jobHandle(runtime: Runtime, id: string, { kind, options }: Payload, output?: Schema): Job {
  const conversation = conversationOf({ options })

  async function result({ signal }: { signal?: AbortSignal } = {}): Promise<unknown> {
    const controller = new AbortController()
    const stopFollowing = followSignal(signal, controller)
    const { state, outcome } = await untilEnded(runtime, id, controller.signal).finally(stopFollowing)
    if (outcome?.error) throw errorOf(outcome.error)
    if (outcome) return responseOf(runtime, kind, outcome, output)
    if (state === 'cancelled') throw jobCancelled()
    if (conversation && !(await withStore(runtime, (store) => store.get(conversation)))) throw notFound(conversation)
    throw new AiError('invalid-request', `The queue has no result for the job ${id}: it was removed, or has expired.`)
  }

  async function cancel(): Promise<boolean> {
    if (await loadOutcome(runtime, id)) return false
    if (!(await withPlugin(runtime.config, 'queue', (queue) => queue.cancel({ id })))) return false
    const ended = await untilEnded(runtime, id, AbortSignal.timeout(stopWithinMs)).catch(() => undefined)
    const outcome = ended ? ended.outcome : await loadOutcome(runtime, id)
    if (outcome) return outcome.error?.code === 'cancelled'
    // The worker that gets the job does this too, but there may be none for a while.
    await cancelOwnTurn(runtime, id, { options }).catch(() => {})
    return true
  }

  return { id, result, cancel }
}

/** Asks again and again, which unlike a subscription misses nothing when a connection drops. */
function untilEnded(
  runtime: Runtime,
  id: string,
  signal: AbortSignal,
): Promise<{ state: Awaited<ReturnType<Queue['state']>>; outcome: Outcome | undefined }> {
  return untilAborted(signal, async () => {
    let heardAt = Date.now()
    for (let waitMs = 5; ; waitMs = Math.min(waitMs * 1.25, longestPollMs)) {
      try {
        const state = await withPlugin(runtime.config, 'queue', (queue) => queue.state(id))
        if (state !== 'pending') return { state, outcome: await loadOutcome(runtime, id) }
        heardAt = Date.now()
      } catch (error) {
        if ((error as AiError).code !== 'connection' || Date.now() - heardAt > longestOutageMs) throw error
      }
      await sleep(waitMs, signal)
    }
  })
}

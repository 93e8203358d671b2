import { AiError, type ErrorCode } from '@troupe/core'
import type { RunIds } from '../api/middleware.ts'
import { Lifecycle } from '../runtime/lifecycle.ts'
import { type Deadline, defaultTimeoutMs, sleep, withDeadline } from '../support/abort.ts'
import { type Target, targetName } from './resolve-models.ts'

export interface FailoverPlan<T extends Target> extends RunIds {
  targets: T[]
  lifecycle: Lifecycle
  signal: AbortSignal
  timeoutMs?: number
  retries?: number
  warnings: Set<string>
  /** Asked only when a failed request is about to be made again, here or elsewhere. */
  mayRepeat?(error: AiError): boolean
}

const movesOn: readonly ErrorCode[] = ['rate-limit', 'quota', 'overloaded', 'timeout', 'connection', 'invalid-response']
const defaultRetries = 2
const longestWaitMs = 60_000

/**
 * Makes one request. A list moves on at once; its last entry is retried where that can help. An entry that cannot do
 * what is asked is left out, so the one before it may turn out to be the last.
 */
export async function withFailover<T extends Target, Result>(
  plan: FailoverPlan<T>,
  attempt: (target: T, deadline: Deadline) => Promise<Result>,
): Promise<Result> {
  const { signal, runId, parentRunId, timeoutMs: ms = defaultTimeoutMs, retries = defaultRetries } = plan
  const waiting = [...plan.targets]
  let failed: { target: T; error: AiError } | undefined

  for (let retry = 0; ;) {
    const target = waiting.shift() ?? failed!.target
    let error: AiError
    try {
      const limit = { parent: signal, ms, waitingFor: `a reply from ${targetName(target)}` }
      return await withDeadline(limit, (deadline) => attempt(target, deadline))
    } catch (thrown) {
      signal.throwIfAborted()
      error = blame(thrown, target)
    }

    const next = waiting[0]
    if (error.code === 'unsupported' && (next || (failed && failed.target !== target))) {
      plan.warnings.add(`Skipped ${targetName(target)}: ${error.message}`)
    } else if (movesOn.includes(error.code)) failed = { target, error }
    else throw error

    const waitMs = next ? 0 : retryWaitMs(failed!.error, retry++, retries)
    if (waitMs === undefined) throw failed!.error
    if (plan.mayRepeat?.(error) === false) throw error
    if (!next) await sleep(waitMs, signal)
    else plan.lifecycle.emit('failover', { runId, parentRunId, from: targetName(target), to: targetName(next), error })
  }
}

/** Nothing, where another try cannot help or is too far off. */
function retryWaitMs(error: AiError, retry: number, retries: number): number | undefined {
  const waitMs = error.retryAfterMs ?? backoffMs(retry)
  return error.retryable && error.code !== 'timeout' && retry < retries && waitMs <= longestWaitMs ? waitMs : undefined
}

const backoffMs = (retry: number) => Math.min(500 * 2 ** retry, 8000) * (0.75 + Math.random() / 4)

function blame(thrown: unknown, target: Target): AiError {
  const error =
    thrown instanceof AiError
      ? thrown
      : new AiError('invalid-response', `Could not read the reply of ${targetName(target)}: ${String(thrown)}`, {
          cause: thrown,
        })
  error.provider = target.provider
  return error
}

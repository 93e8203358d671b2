import { AiError, type QueueWorker, type SubAgent } from '@troupe/core'
import { type AgentInternals, internalsOf } from '../loop/scope.ts'
import { pluginOf } from '../runtime/plugins.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { checkNumbers } from '../support/checks.ts'
import type { DefinedHandler, Handler } from './handler.ts'
import { processJob } from './process-job.ts'

export interface WorkOptions {
  /** Every agent that may be queued. Their sub-agents need not be listed. */
  agents?: readonly SubAgent<never>[]
  handlers?: readonly Handler[]
  /** The most jobs at once. Default 10. */
  concurrency?: number
  /** How often a job is tried while it fails in a way that a retry can mend, and how often its handler. Default 3. */
  attempts?: number
  /** The wait before the second attempt. It doubles with each, up to a minute. Default 1 second. */
  backoffMs?: number
}

export interface Worker {
  runtime: Runtime
  agents: Map<string, AgentInternals>
  handlers: Map<string, DefinedHandler>
  attempts: number
  backoffMs: number
  closing: AbortSignal
}

export function work(runtime: Runtime, options: WorkOptions = {}): QueueWorker {
  const { agents = [], handlers = [], concurrency = 10, attempts = 3, backoffMs = 1000 } = options
  checkNumbers({ concurrency, attempts }, { atLeast: 1, whole: true })
  checkNumbers({ backoffMs }, { atLeast: 0 })
  const closing = new AbortController()
  const worker: Worker = {
    runtime,
    agents: byName('agent', agents, internalsOf),
    handlers: byName('handler', handlers as DefinedHandler[], (handler) => handler.definition && handler),
    attempts,
    backoffMs,
    closing: closing.signal,
  }
  const queue = pluginOf(runtime.config, 'queue')
  const taker = queue.work((delivery) => processJob(worker, delivery), { concurrency })
  let closed: Promise<void> | undefined
  const forget = runtime.shutdown.onClose(close)
  function close(): Promise<void> {
    closing.abort(new AiError('conversation-busy', 'The worker closed while the job waited for its conversation.'))
    return (closed ??= taker.close().finally(forget))
  }
  return { close }
}

function byName<Given extends { name: string | undefined }, Kept>(
  noun: 'agent' | 'handler',
  list: readonly Given[],
  keep: (given: Given) => Kept | undefined,
): Map<string, Kept> {
  const named = new Map<string, Kept>()
  for (const given of new Set(list)) {
    const name = given?.name
    const kept = name && keep(given)
    if (!kept) throw new AiError('config', `Each of a worker's ${noun}s must be made by ${noun}(), and have a name.`)
    if (named.has(name)) throw new AiError('config', `Two of the worker's ${noun}s are named "${name}".`)
    named.set(name, kept)
  }
  return named
}

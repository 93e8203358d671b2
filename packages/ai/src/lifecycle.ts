import type { AiError, Json, PendingApproval, ToolCall } from '@troupe/core'
import type { StepReply, StepRequest } from './agents/middleware.ts'
import type { AgentResponse, Step } from './agents/response.ts'
import type { Decision } from './conversations/decisions.ts'
import type { JobEvents } from './jobs/job.ts'
import type { OperationEvents, Operations } from './media/operation-events.ts'

export interface RunIds {
  runId: string
  /** The run that this one works for, as a sub-agent does. */
  parentRunId: string | undefined
}

export interface AgentRunIds extends RunIds {
  agent: string | undefined
  conversationId: string | undefined
}

/** The three events of one piece of work. Each `started` is followed by one `finished` or one `failed`. */
export type Phases<Name extends string, Subject, Result> = Record<`${Name}.started`, Subject> &
  Record<`${Name}.finished`, Subject & Result> &
  Record<`${Name}.failed`, Subject & { error: unknown }>

export type LifecycleEvents = Phases<'run', AgentRunIds & { context: unknown }, { response: AgentResponse }> &
  Phases<'step', AgentRunIds & { index: number }, { step: Step }> &
  Phases<'tool', AgentRunIds & { call: ToolCall }, { output: Json }> &
  OperationEvents &
  JobEvents & {
    /** A streamed reply has begun to arrive. It comes again for each attempt that gets as far. */
    'request.firstOutput': AgentRunIds
    failover: RunIds & { from: string; to: string; error: AiError }
    /** An event of a run could not be sent. The run goes on. */
    'broadcast.failed': RunIds & { channel: string; error: AiError }
    'runLog.failed': RunIds & { error: AiError }
    'approval.requested': AgentRunIds & { approval: PendingApproval }
    'approval.resolved': AgentRunIds & { approval: PendingApproval; decision: Decision }
  }

export type Listener<Name extends keyof LifecycleEvents> = (event: LifecycleEvents[Name]) => unknown

/** The work that `ai.around` can wrap: what a wrapper is told of each, and what comes of it. */
export type Wrappable = {
  [Name in keyof Operations]: { subject: LifecycleEvents[`${Name}.started`]; result: Operations[Name]['response'] }
} & {
  /** A step's model request as middleware has left it, with its retries and failover. `provider` is asked first. */
  request: {
    subject: AgentRunIds & { provider: string; model: string; request: StepRequest; stream: boolean }
    result: StepReply
  }
  /** One delivery to a worker. Its events tell how it went. */
  job: { subject: LifecycleEvents['job.started']; result: unknown }
}

/** Must call `next` once, and give what that gives. */
export type Wrapper<Name extends keyof Wrappable> = <Result extends Wrappable[Name]['result']>(
  subject: Wrappable[Name]['subject'],
  next: () => Promise<Result>,
) => Promise<Result>

type AnyWrapper = <Result>(subject: object, next: () => Promise<Result>) => Promise<Result>

/** Listeners are called at once and in order, and are not waited for. One that fails is logged and breaks nothing. */
export class Lifecycle {
  readonly #listeners = new Map<string, Set<(event: never) => unknown>>()
  readonly #wrappers = new Map<string, Set<AnyWrapper>>()

  on<Name extends keyof LifecycleEvents>(name: Name, listener: Listener<Name>): () => void {
    const listeners = this.#listeners.get(name) ?? new Set()
    this.#listeners.set(name, listeners.add(listener))
    return () => void listeners.delete(listener)
  }

  around<Name extends keyof Wrappable>(name: Name, wrapper: Wrapper<Name>): () => void {
    const wrappers = this.#wrappers.get(name) ?? new Set()
    this.#wrappers.set(name, wrappers.add(wrapper as AnyWrapper))
    return () => void wrappers.delete(wrapper as AnyWrapper)
  }

  /** Does the work inside its wrappers, the first outermost. */
  wrap<Result>(name: keyof Wrappable, subject: object, work: () => Promise<Result>): Promise<Result> {
    const wrappers = this.#wrappers.get(name)
    if (!wrappers) return work()
    return [...wrappers].reduceRight((next, wrapper) => () => wrapper(subject, next), work)()
  }

  /** For an event that takes work to make. */
  hears(name: keyof LifecycleEvents): boolean {
    return Boolean(this.#listeners.get(name)?.size)
  }

  emit<Name extends keyof LifecycleEvents>(name: Name, event: LifecycleEvents[Name]): void {
    const listeners = this.#listeners.get(name)
    if (!listeners) return
    for (const listener of listeners) {
      new Promise((resolve) => resolve(listener(event as never))).catch((error: unknown) =>
        console.error(`A listener for "${name}" failed:`, error),
      )
    }
  }
}

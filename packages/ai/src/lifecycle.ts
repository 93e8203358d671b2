import type { AiError, Json, PendingApproval, ToolCall } from '@troupe/core'
import type { AgentResponse, Step } from './agents/response.ts'
import type { Decision } from './conversations/decisions.ts'
import type { JobEvents } from './jobs/job.ts'
import type { OperationEvents } from './media/operation-events.ts'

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
    failover: RunIds & { from: string; to: string; error: AiError }
    /** An event of a run could not be sent. The run goes on. */
    'broadcast.failed': RunIds & { channel: string; error: AiError }
    'runLog.failed': RunIds & { error: AiError }
    'approval.requested': AgentRunIds & { approval: PendingApproval }
    'approval.resolved': AgentRunIds & { approval: PendingApproval; decision: Decision }
  }

export type Listener<Name extends keyof LifecycleEvents> = (event: LifecycleEvents[Name]) => unknown

/** Listeners are called at once and in order, and are not waited for. One that fails is logged and breaks nothing. */
export class Lifecycle {
  readonly #listeners = new Map<string, Set<(event: never) => unknown>>()

  on<Name extends keyof LifecycleEvents>(name: Name, listener: Listener<Name>): () => void {
    const listeners = this.#listeners.get(name) ?? new Set()
    this.#listeners.set(name, listeners.add(listener))
    return () => void listeners.delete(listener)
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

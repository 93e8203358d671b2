import type { JobKind } from '../api/lifecycle-events.ts'
import type { AgentResponse } from '../api/response.ts'
import type { Budget, RunOptions } from '../api/settings.ts'

export type MediaKind = Exclude<JobKind, 'agent'>

export interface Job<Response = unknown> {
  /** For an agent, also the `runId` of its run. */
  id: string
  /** Waits until the job and its handler are done. Rejects with the job's `AiError`; the signal only ends the wait. */
  result(options?: { signal?: AbortSignal }): Promise<Response>
}

/** A run's response as it comes back through a queue: its fields, without `toMessages`. */
export type QueuedResponse<Response = AgentResponse> = Response extends unknown ? Omit<Response, 'toMessages'> : never

/** Options that are not JSON, and so cannot be queued. */
export interface NotQueued {
  signal?: never
  tools?: never
  middleware?: never
  onProgress?: never
}

export type QueuedAgentOptions = NotQueued & {
  instructions?: string
  model?: string | readonly string[]
  budget?: Budget
  messages?: Extract<RunOptions['messages'], readonly unknown[]>
  /** Broadcasts the run's events on this channel. */
  channel?: string
}

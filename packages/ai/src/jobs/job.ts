import type { AgentResponse } from '../agents/response.ts'
import type { RunOptions } from '../agents/settings.ts'
import type { Phases, RunIds } from '../lifecycle.ts'

export type MediaKind = 'image' | 'speak' | 'transcribe' | 'embed'
export type JobKind = 'agent' | MediaKind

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
  messages?: Extract<RunOptions['messages'], readonly unknown[]>
  /** Broadcasts the run's events on this channel. */
  channel?: string
}

interface JobSubject extends RunIds {
  kind: JobKind
  agent: string | undefined
  /** Travels with the job. A `queue.started` listener may add to it, as a tracer adds its context. */
  metadata: Record<string, string>
}

/** `queue` is putting a job on the queue, and `job` one delivery of it to a worker. Their `runId` is the job's id. */
export type JobEvents = Phases<'queue', JobSubject & { input: unknown; options: object }, unknown> &
  Phases<'job', JobSubject & { attempt: number }, unknown> & { 'job.failed': { willRetry: boolean } }

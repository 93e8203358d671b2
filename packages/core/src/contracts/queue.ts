export interface QueuedJob {
  /** A UUID, made by the caller. */
  id: string
  /** JSON text of any size, to be kept unchanged. */
  payload: string
}

export interface Delivery extends QueuedJob {
  /** From 1, and higher at each delivery of the job, also after its worker died. */
  attempt: number
}

export interface QueueWorker {
  /** Takes no more jobs, and resolves when those that it has are over. */
  close(): Promise<void>
}

/** Delivers each job until it is done, to one worker at a time. A job that is done is kept for an hour at least. */
export interface Queue {
  /** Pushing an id again adds nothing. */
  push(job: QueuedJob): Promise<void>
  /** A job is done when `process` gives nothing. It is delivered again on `retryInMs`, a throw, or its worker's death. */
  work(
    process: (delivery: Delivery) => Promise<{ retryInMs: number } | void>,
    options: { concurrency: number },
  ): QueueWorker
  /** `undefined` for a job that it does not have. */
  state(id: string): Promise<'pending' | 'done' | undefined>
  /** Keeps text with a job, in place of any before it, for as long as the job is kept. It does not end the job. */
  saveOutcome(id: string, outcome: string): Promise<void>
  outcome(id: string): Promise<string | undefined>
}

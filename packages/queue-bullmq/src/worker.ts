import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Queue, QueueWorker } from '@troupe/core'
import type { Job, WorkerOptions } from 'bullmq'
import { type BullmqOptions, link } from './connection.ts'

/** Troupe decides when to give a job up, so that its handler and its listeners are told. */
export const mostDeliveries = 10_000
const afterThrowMs = 1000
const reconnectMs = 2000

class RetryLater extends Error {
  readonly waitMs: number

  constructor(waitMs: number) {
    super(`To be tried again in ${waitMs} ms.`)
    this.waitMs = waitMs
  }
}

export function startWorker(
  options: BullmqOptions & Required<Pick<BullmqOptions, 'name' | 'lockMs' | 'onError'>>,
  process: Parameters<Queue['work']>[0],
  concurrency: number,
): QueueWorker {
  const { name, lockMs, onError } = options
  const closing = new AbortController()
  const closed = once(closing.signal, 'abort')
  const settings: Omit<WorkerOptions, 'connection'> = {
    autorun: false,
    concurrency: Math.min(concurrency, Number.MAX_SAFE_INTEGER),
    lockDuration: lockMs,
    stalledInterval: lockMs,
    maxStalledCount: mostDeliveries,
    settings: { backoffStrategy: (_made, _type, error) => (error instanceof RetryLater ? error.waitMs : afterThrowMs) },
  }

  async function deliver({ id, data, attemptsStarted }: Job<string>): Promise<void> {
    const retry = await process({ id: id!, payload: data, attempt: attemptsStarted })
    if (retry) throw new RetryLater(Math.ceil(retry.retryInMs))
  }

  async function workUntilClosed(): Promise<void> {
    const { Worker } = await import('bullmq')
    const linked = link(options, 'work')
    const worker = new Worker(name, deliver, { ...settings, ...linked.options }, linked.backend as undefined)
    worker.on('error', onError)
    try {
      await Promise.race([worker.waitUntilReady(), closed])
      if (!closing.signal.aborted) await Promise.race([worker.run(), closed])
    } finally {
      await worker.close(!worker.isRunning())
      linked.release()
    }
  }

  // BullMQ mends a connection that breaks, but not a first one that failed.
  async function keepWorking(): Promise<void> {
    while (!closing.signal.aborted) {
      await workUntilClosed().catch(onError)
      await sleep(reconnectMs, undefined, { signal: closing.signal }).catch(() => {})
    }
  }

  const ended = keepWorking()
  return {
    close() {
      closing.abort()
      return ended
    },
  }
}

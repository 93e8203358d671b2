import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Queue, QueueWorker } from '@troupe/core'
import type { Job, WorkerOptions } from 'bullmq'
import type { Client } from './client.ts'
import { link, type Settings } from './connection.ts'
import { claimName, keyedName, release } from './keys.ts'
import { isFirst, isInUse, lineName, retries, unlessRefused, wake, wakeNext } from './lines.ts'
import { isOver, marksOf, removeMarked, unmark } from './marks.ts'

const afterThrowMs = 1000
const reconnectMs = 2000
const hearMarksMs = 500

export function startWorker(
  settings: Settings,
  client: Client,
  process: Parameters<Queue['work']>[0],
  concurrency: number,
): QueueWorker {
  const { name, lockMs, keepMs, onError } = settings
  const closing = new AbortController()
  const closed = once(closing.signal, 'abort')
  const inHand = new Map<AbortController, string>()
  const followUps = new Set<Promise<unknown>>()
  const options: Omit<WorkerOptions, 'connection'> = {
    autorun: false,
    concurrency: Math.min(concurrency, Number.MAX_SAFE_INTEGER),
    lockDuration: lockMs,
    stalledInterval: lockMs,
    maxStalledCount: retries.attempts,
    runRetryDelay: afterThrowMs,
    settings: { backoffStrategy: () => afterThrowMs },
  }
  const markOf = async (id: string) => (await client.call((queue) => marksOf(queue, [id])))[0]

  /** Gives the job and its slot back. `isDue` is asked afterwards, since what would have woken it may have just passed. */
  async function putOff(job: Job<string>, ms: number, isDue?: () => Promise<unknown>, isFree = true): Promise<never> {
    const { DelayedError } = await import('bullmq')
    const delay = Math.ceil(ms)
    await client.call(async (queue) => {
      const backend = queue.getBackend()
      await backend.moveToDelayed(job.id!, Date.now(), delay, job.token, { skipAttempt: isFree }).catch(unlessRefused)
    })
    const wakeIfDue = async () => (await isDue?.()) && client.call((queue) => wake(queue, job.id!))
    await wakeIfDue().catch(onError)
    throw new DelayedError()
  }

  async function deliver(job: Job<string>): Promise<void> {
    const id = job.id!
    if (job.name === lineName) {
      return (await client.call((queue) => isInUse(queue, id))) ? putOff(job, keepMs) : undefined
    }
    if (job.name === claimName) {
      return isOver(await client.call((queue) => queue.getJobState(job.data))) ? undefined : putOff(job, keepMs)
    }
    const line = job.parent?.id
    const hasTurn = async () => !line || client.call((queue) => isFirst(queue, line, id))
    // In this order, since the job before it may have ended by the same `cancel` or `delete`.
    const isItsTurn = await hasTurn()
    const mark = await markOf(id)
    if (mark === 'deleted') return
    // The job before it wakes it. It looks again by itself only in case that one's worker dies in between.
    if (!isItsTurn && !mark) return putOff(job, lockMs, async () => (await hasTurn()) || markOf(id))

    const controller = new AbortController()
    if (mark) controller.abort()
    else inHand.set(controller, id)
    const retry = await process({
      id,
      payload: job.data,
      serial: job.attemptsStarted,
      attempt: job.attemptsMade + job.stalledCounter + 1,
      signal: controller.signal,
    }).finally(() => inHand.delete(controller))
    if (!retry) return
    await putOff(job, retry.retryInMs, async () => (await markOf(id)) !== mark, retry.isFree ?? false)
  }

  function afterEnd({ id, name: kind, parent }: Job<string>): void {
    if (kind === lineName || kind === claimName) return
    const followUp = client
      .call(async (queue) => {
        const [mark] = await marksOf(queue, [id!])
        if (mark === 'deleted') return removeMarked(queue, parent?.id, id!)
        if (kind === keyedName) await release(queue, id!)
        if (mark) await unmark(queue, id!)
        if (parent?.id) await wakeNext(queue, parent.id, id!)
      })
      .catch(onError)
      .finally(() => followUps.delete(followUp))
    followUps.add(followUp)
  }

  let hearing: Promise<unknown> | undefined
  async function hearMarks(): Promise<void> {
    const jobs = [...inHand]
    if (jobs.length === 0) return
    const ids = jobs.map(([, id]) => id)
    const marks = await client.call((queue) => marksOf(queue, ids))
    for (const [at, [controller]] of jobs.entries()) if (marks[at]) controller.abort()
  }

  async function workUntilClosed(): Promise<void> {
    const { Worker } = await import('bullmq')
    const linked = link(settings, 'work')
    const worker = new Worker(name, deliver, { ...options, ...linked.options }, linked.backend as undefined)
    worker.on('error', onError).on('completed', afterEnd)
    const listening = setInterval(() => {
      hearing ??= hearMarks()
        .catch(onError)
        .finally(() => (hearing = undefined))
    }, hearMarksMs)
    try {
      await Promise.race([worker.waitUntilReady(), closed])
      // The client is opened too, since it removes the jobs that have expired.
      if (!closing.signal.aborted) await client.call(async () => {})
      if (!closing.signal.aborted) await Promise.race([worker.run(), closed])
    } finally {
      await worker.close(!worker.isRunning())
      clearInterval(listening)
      await Promise.all(followUps)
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

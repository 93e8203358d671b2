import { setTimeout as sleep } from 'node:timers/promises'
import { AiError, type Queue } from '@troupe/core'
import type * as bullmq from 'bullmq'
import { type BullmqOptions, checkOptions, link } from './connection.ts'
import { mostDeliveries, startWorker } from './worker.ts'

export interface BullmqQueue extends Queue {
  /** Closes the connections that it opened, but no client that it was given. Close its workers first. */
  close(): Promise<void>
}

const connectMs = 10_000

async function failAfter(ms: number): Promise<never> {
  await sleep(ms, undefined, { ref: false })
  throw new AiError('connection', `The queue's server could not be reached in ${ms} ms.`)
}

/**
 * A queue on BullMQ. It connects at its first use.
 *
 * @example
 * createAi({ providers, queue: bullmqQueue({ connection: new Redis(url) }) })
 */
export function bullmqQueue(options: BullmqOptions): BullmqQueue {
  checkOptions(options ?? {})
  const { name = 'troupe', keepMs = 86_400_000, lockMs = 30_000 } = options
  const { onError = (error) => console.error(`The queue "${name}" has trouble:`, error) } = options
  const keep = { age: Math.ceil(keepMs / 1000) }
  let opening: Promise<bullmq.Queue<string>> | undefined

  async function connect(): Promise<bullmq.Queue<string>> {
    const library = await import('bullmq')
    const { options: connection, backend } = link(options, 'push')
    const queue = new library.Queue<string>(name, connection, backend as undefined).on('error', onError)
    try {
      await Promise.race([queue.waitUntilReady(), failAfter(connectMs)])
      return queue
    } catch (error) {
      // BullMQ remembers a failure to connect for good, so the next call starts afresh.
      opening = undefined
      await queue.close().catch(() => {})
      throw error
    }
  }
  const open = () => (opening ??= connect())

  return {
    async push({ id, payload }) {
      const retries = { attempts: mostDeliveries, backoff: { type: 'troupe' }, stackTraceLimit: 1 }
      await (await open()).add('job', payload, { jobId: id, ...retries, removeOnComplete: keep, removeOnFail: keep })
    },

    work: (process, { concurrency }) => startWorker({ ...options, name, lockMs, onError }, process, concurrency),

    async state(id) {
      const state = await (await open()).getJobState(id)
      if (state === 'unknown') return undefined
      return state === 'completed' || state === 'failed' ? 'done' : 'pending'
    },

    // In the job's log, which can be written while the job runs, and read without fetching its payload.
    async saveOutcome(id, outcome) {
      await (await open()).addJobLog(id, outcome, 1)
    },

    outcome: async (id) => (await (await open()).getJobLogs(id)).logs.at(-1),

    async close() {
      const queue = await opening?.catch(() => undefined)
      opening = undefined
      await queue?.close()
    },
  }
}

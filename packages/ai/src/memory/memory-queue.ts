import type { Delivery, Queue } from '@troupe/core'

interface Kept extends Delivery {
  outcome?: string
}

interface Taker {
  process: Parameters<Queue['work']>[0]
  concurrency: number
  running: Set<Promise<void>>
}

const keepMs = 3_600_000
const afterThrow = { retryInMs: 1000 }

/** A queue in this process, for tests and prototypes. Its jobs are lost when the process ends. */
export function memoryQueue(): Queue {
  const jobs = new Map<string, Kept>()
  const waiting = new Set<Kept>()
  const delayed = new Map<Kept, number>()
  /** In the order in which they ended. */
  const doneAt = new Map<string, number>()
  const takers = new Set<Taker>()
  let timer: ReturnType<typeof setTimeout> | undefined

  function dispatch() {
    let nextDueAt = Infinity
    for (const [job, dueAt] of delayed) {
      if (dueAt > Date.now()) nextDueAt = Math.min(nextDueAt, dueAt)
      else if (delayed.delete(job)) waiting.add(job)
    }
    // Only for a worker, so that a job which nobody would take does not keep the process alive.
    clearTimeout(timer)
    if (takers.size > 0 && delayed.size > 0) timer = setTimeout(dispatch, nextDueAt - Date.now())

    for (const job of waiting) {
      const taker = [...takers].find(({ running, concurrency }) => running.size < concurrency)
      if (!taker) return
      waiting.delete(job)
      const delivery: Promise<void> = deliver(job, taker).then(() => {
        taker.running.delete(delivery)
        dispatch()
      })
      taker.running.add(delivery)
    }
  }

  async function deliver(job: Kept, taker: Taker) {
    const delivery = { id: job.id, payload: job.payload, attempt: ++job.attempt }
    const retry = await Promise.resolve(delivery)
      .then(taker.process)
      .catch(() => afterThrow)
    if (retry) return void delayed.set(job, Date.now() + retry.retryInMs)
    job.payload = ''
    doneAt.set(job.id, Date.now())
    for (const [id, at] of doneAt) {
      if (at + keepMs > Date.now()) break
      doneAt.delete(id)
      jobs.delete(id)
    }
  }

  return {
    async push({ id, payload }) {
      if (jobs.has(id)) return
      const job = { id, payload, attempt: 0 }
      jobs.set(id, job)
      waiting.add(job)
      dispatch()
    },

    work(process, { concurrency }) {
      const taker: Taker = { process, concurrency, running: new Set() }
      takers.add(taker)
      dispatch()
      return {
        async close() {
          takers.delete(taker)
          dispatch()
          await Promise.all(taker.running)
        },
      }
    },

    state: async (id) => (doneAt.has(id) ? 'done' : jobs.has(id) ? 'pending' : undefined),

    async saveOutcome(id, outcome) {
      const job = jobs.get(id)
      if (job) job.outcome = outcome
    },

    outcome: async (id) => jobs.get(id)?.outcome,
  }
}

import { AiError, type Delivery } from '@troupe/core'
import type { LifecycleEvents } from '../api/lifecycle-events.ts'
import { channelOutbox, checkChannel } from '../broadcasting/channel-outbox.ts'
import type { AgentInternals } from '../loop/scope.ts'
import { hiddenEvents } from '../runtime/settings.ts'
import { validate } from '../schemas/validate.ts'
import { Outbox, waitForLastEvent } from '../streaming/outbox.ts'
import {
  errorOf,
  failure,
  lastEventsOf,
  loadOutcome,
  type Outcome,
  responseOf,
  saveOutcome,
  success,
} from './outcome.ts'
import { checkVersion, parsePayload, type Payload } from './payload.ts'
import { deleteScratch, runAgentJob } from './run-agent-job.ts'
import { runMediaJob } from './run-media-job.ts'
import type { Worker } from './worker.ts'

interface Task {
  worker: Worker
  id: string
  attempt: number
  payload: Payload
  agent: AgentInternals | undefined
  outbox: Outbox | undefined
}

interface Ending {
  outcome: Outcome
  /** What was thrown, when that happened in this delivery. */
  cause?: unknown
}

/** Deliveries beyond `attempts`, for troubles that are not the job's own: a dead worker, a store that is down. */
const spareDeliveries = 20
const longestBackoffMs = 60_000
const longestRetryAfterMs = 3_600_000
/** Each delivery numbers its events in a range of its own, since a dead worker cannot say how far it came. */
const seqsPerDelivery = 1_000_000_000

/** One delivery: reach the outcome and save it, unless that has been done; then tell the channel and the handler. */
export async function processJob(worker: Worker, delivery: Delivery): Promise<{ retryInMs: number } | undefined> {
  const { runtime, attempts } = worker
  const { id, attempt } = delivery
  if (attempt > 2 * attempts + spareDeliveries) {
    console.error(`The job ${id} was given up: it could not be ended in ${attempt - 1} deliveries.`)
    return undefined
  }
  const task = taskOf(worker, delivery)
  const { kind, agent, metadata } = task.payload
  const subject = { runId: id, parentRunId: undefined, kind, agent, metadata, attempt }
  return runtime.lifecycle.wrap('job', subject, () => deliver(task, subject))
}

async function deliver(
  task: Task,
  subject: LifecycleEvents['job.started'],
): Promise<{ retryInMs: number } | undefined> {
  const { id, attempt } = task
  const { runtime, attempts } = task.worker
  runtime.lifecycle.emit('job.started', subject)

  let ending: Ending | undefined
  try {
    ending = await reachOutcome(task)
    await conclude(task, ending)
  } catch (error) {
    const willRetry = !ending || attempt - ending.outcome.attempt + 1 < attempts
    runtime.lifecycle.emit('job.failed', { ...subject, error, willRetry })
    if (willRetry) return { retryInMs: waitAfter(task, error) }
    console.error(`The job ${id} has ended, but its handler or clean-up failed ${attempts} times:`, error)
    return undefined
  }
  const { error } = ending.outcome
  if (error) runtime.lifecycle.emit('job.failed', { ...subject, error: errorOf(error, ending.cause), willRetry: false })
  else runtime.lifecycle.emit('job.finished', subject)
  return undefined
}

function taskOf(worker: Worker, { id, attempt, payload: text }: Delivery): Task {
  const payload = parsePayload(text)
  const { channel } = payload
  const agent = worker.agents.get(payload.agent ?? '')
  const hidden = hiddenEvents(agent?.definition ?? {}, payload.options)
  const afterSeq = (attempt - 1) * seqsPerDelivery
  const outbox = channel ? channelOutbox(worker.runtime, { channel, runId: id, hidden, afterSeq }) : undefined
  return { worker, id, attempt, payload, agent, outbox }
}

/** Throws where the job is to be tried again. */
async function reachOutcome(task: Task): Promise<Ending> {
  const { id, attempt, payload } = task
  const { runtime } = task.worker
  const saved = attempt > 1 && (await loadOutcome(runtime, id))
  if (saved) return { outcome: saved }

  let ending: Ending
  try {
    ending = { outcome: success(payload.kind, await perform(task), attempt) }
  } catch (cause) {
    if (mayRetry(task, cause)) throw cause
    const reachedByRival = await loadOutcome(runtime, id)
    if (reachedByRival) return { outcome: reachedByRival }
    ending = { outcome: failure(cause, attempt), cause }
  }
  await saveOutcome(runtime, id, ending.outcome)
  return ending
}

async function perform({ worker, id, attempt, payload, agent, outbox }: Task): Promise<object> {
  const { runtime, handlers, closing } = worker
  const { kind, handler, channel } = payload
  if (attempt > worker.attempts + spareDeliveries) {
    throw new AiError('connection', `The job was delivered ${attempt - 1} times, and no worker lived to end it.`, {
      retryable: false,
    })
  }
  checkVersion(payload)
  if (channel) checkChannel(runtime, channel)
  if (handler && !handlers.has(handler)) throw notGiven('handler', handler)
  if (kind !== 'agent') return runMediaJob(runtime, id, payload)
  if (!agent) throw notGiven('agent', payload.agent)
  return runAgentJob({ id, agent, payload, outbox, closing })
}

const notGiven = (noun: string, name: string | undefined) =>
  new AiError('config', `The worker has no ${noun} "${name}". Add it to ai.work({ ${noun}s }).`)

function mayRetry({ worker, attempt }: Task, error: unknown): boolean {
  if (!(error instanceof AiError) || !error.retryable || (error.retryAfterMs ?? 0) > longestRetryAfterMs) return false
  const isJobsOwn = error.provider !== undefined || error.code === 'config'
  return attempt < worker.attempts + (isJobsOwn ? 0 : spareDeliveries)
}

function waitAfter({ worker, attempt }: Task, error: unknown): number {
  const asked = error instanceof AiError ? (error.retryAfterMs ?? 0) : 0
  return Math.max(
    Math.min(worker.backoffMs * 2 ** (attempt - 1), longestBackoffMs),
    Math.min(asked, longestRetryAfterMs),
  )
}

async function conclude(task: Task, ending: Ending): Promise<void> {
  const { worker, id, payload, agent, outbox } = task
  const { outcome } = ending
  if (outbox && !outcome.announced) {
    for (const event of lastEventsOf(outcome)) outbox.send(event)
    await waitForLastEvent(outbox.delivered)
  }
  const results = await Promise.allSettled([callHandler(task, ending), agent && deleteScratch({ id, agent, payload })])
  const failed = results.find((result) => result.status === 'rejected')
  if (!failed) return
  if (outbox && !outcome.announced) await saveOutcome(worker.runtime, id, { ...outcome, announced: true })
  throw failed.reason
}

async function callHandler({ worker, id, payload, agent }: Task, { outcome, cause }: Ending): Promise<void> {
  const definition = worker.handlers.get(payload.handler ?? '')?.definition
  if (!definition) {
    // Another worker reached the outcome, so another may have the handler.
    if (payload.handler && !outcome.error) throw notGiven('handler', payload.handler)
    return
  }
  const data = definition.data ? await validate(definition.data, payload.data) : { value: payload.data }
  if (data.problem !== undefined) {
    throw new AiError(
      'invalid-request',
      `The job's data does not fit the handler "${payload.handler}". ${data.problem}`,
    )
  }
  if (outcome.error) await definition.failed?.(errorOf(outcome.error, cause), data.value, { id })
  else {
    const response = await responseOf(worker.runtime, payload.kind, outcome, agent?.definition.output)
    await definition.completed?.(response, data.value, { id })
  }
}

import { AiError, type ConversationKey, type RunEvent } from '@troupe/core'
import type { AgentResponse, Decisions } from '../api/response.ts'
import type { RunOptions } from '../api/settings.ts'
import { ConversationStorage, storageFor } from '../conversations/conversation-storage.ts'
import type { AgentInternals, RunInput } from '../loop/scope.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { keyOf, withStore } from '../runtime/store-access.ts'
import { startLoggedRun } from '../streaming/logged-run.ts'
import { Outbox, waitForLastEvent } from '../streaming/outbox.ts'
import { sleep, untilAborted } from '../support/abort.ts'
import type { PromptEntry, SavedTurn } from '../transcript/entries.ts'
import { wasDecidedBy } from '../transcript/read-turn.ts'
import { type TurnStorage, wrapStorage } from '../transcript/turn-storage.ts'
import { loadProgress, saveBegun } from './outcome.ts'
import { type Payload, sourceOf } from './payload.ts'

export interface AgentJob {
  id: string
  agent: AgentInternals
  payload: Payload
  outbox: Outbox | undefined
  /** Aborted when the worker closes. It ends a wait, and never a run. */
  closing: AbortSignal
}

const longestPollMs = 1000
const closingTypes = ['finish', 'tool-approval-request', 'tool-input-request']

/** Middleware can bring tools too. */
export function hasOwnTools({ runtime, definition }: AgentInternals): boolean {
  const { tools, middleware = [] } = definition
  if ([...(runtime.config.middleware ?? []), ...middleware].some((each) => each.tools !== undefined)) return true
  return typeof tools === 'function' || (tools ?? []).some((each) => each?.kind !== 'provider')
}

/** Where a run that may have tools and has no participant is saved until its job ends. */
function scratchOf({ id, agent, payload }: Pick<AgentJob, 'id' | 'agent' | 'payload'>): RunOptions | undefined {
  const { conversations, middleware = [] } = agent.runtime.config
  const mayAddTools =
    conversations && [...middleware, ...(agent.definition.middleware ?? [])].some((each) => each.step !== undefined)
  if (payload.options['participant'] || !(hasOwnTools(agent) || mayAddTools)) return undefined
  return { participant: { type: 'troupe:job', id }, conversationId: id, messageId: id, create: true }
}

export async function deleteScratch(job: Pick<AgentJob, 'id' | 'agent' | 'payload'>): Promise<void> {
  const { runtime } = job.agent
  const scratch = scratchOf(job)
  if (scratch && runtime.config.conversations) await withStore(runtime, (store) => store.delete(keyOf(scratch)))
}

/** Runs the job, or carries on what an earlier delivery began. */
export async function runAgentJob(job: AgentJob): Promise<AgentResponse> {
  const { id, agent, payload, outbox } = job
  const { runtime } = agent
  const given = payload.options as RunOptions
  const input: RunInput =
    typeof payload.input === 'string'
      ? { kind: 'prompt', text: payload.input }
      : { kind: 'decisions', decisions: payload.input as Decisions }
  const options: RunOptions = {
    resets: true,
    ...given,
    attachments: payload.attachments?.map(sourceOf),
    messageId: given.messageId ?? (given.participant && input.kind === 'prompt' ? id : undefined),
  }
  const scratch = scratchOf(job)
  const key = scratch || options.participant ? keyOf(scratch ?? options) : undefined

  // The closing events wait until the outcome is saved.
  const emit = (event: RunEvent) => closingTypes.includes(event.type) || outbox?.send(event)

  for (let pauseMs = 0; ; pauseMs = longestPollMs / 10) {
    if (key) await untilFree(runtime, key, pauseMs, job.closing)
    const saved = scratch
      ? new ConversationStorage(agent, input.kind, scratch, { scratch: true })
      : storageFor(agent, input, options)
    const storage = saved && forJob(saved, runtime, id, input)
    const { response, logged } = startLoggedRun(agent, input, options, { runId: id, storage, emit: outbox && emit })
    const [ending] = await Promise.allSettled([response])
    await waitForLastEvent(logged)
    if (ending.status === 'fulfilled') return ending.value
    const error: unknown = ending.reason
    if (!key || !(error instanceof AiError) || error.code !== 'conversation-busy') throw error
  }
}

/** Checks under the lease that the job is still to be done, and notes with the job that it has written. */
function forJob(storage: TurnStorage, runtime: Runtime, id: string, input: RunInput): TurnStorage {
  let hasBegun = false
  return wrapStorage(storage, {
    async open(opening) {
      const opened = await storage.open(opening)
      try {
        // A rival delivery saves its outcome before it deletes the transcript, so under the lease one of the two is found.
        const progress = await untilAborted(opening.controller.signal, () => loadProgress(runtime, id))
        if (typeof progress === 'object') throw new AiError('cancelled', 'Another worker has ended this job.')
        hasBegun = progress === 'begun'
        const isOwn = input.kind === 'prompt' || opened.own?.entries.some((entry) => wasDecidedBy(entry, id))
        if (hasBegun) checkStillOpen(isOwn ? opened.own : undefined)
        return opened
      } catch (error) {
        await storage.write({ entries: [], release: true }).catch(() => {})
        throw error
      }
    },
    async write(change) {
      await storage.write(change)
      if (hasBegun || change.release) return
      await saveBegun(runtime, id)
      hasBegun = true
    },
  })
}

/** `resume` would carry on any of these turns, but nobody has asked that of a job which merely came back. */
function checkStillOpen(turn: SavedTurn | undefined): void {
  if (!turn || turn.status === 'cancelled') {
    throw new AiError(
      'cancelled',
      "The job's turn was cancelled, truncated or left behind before the job could end it.",
    )
  }
  if ((turn.entries[0] as PromptEntry).failure === 'tool-failed') {
    throw new AiError('tool-failed', 'A tool failed in an earlier delivery of the job.')
  }
}

/** Waits for a dead worker's lease to run out, or for another run of the conversation to end. */
async function untilFree(runtime: Runtime, key: ConversationKey, pauseMs: number, closing: AbortSignal): Promise<void> {
  for (let waitMs = pauseMs; ; waitMs = Math.min(waitMs * 1.5 + 10, longestPollMs)) {
    if (waitMs > 0) await sleep(waitMs, closing)
    if (!(await withStore(runtime, (store) => store.get(key)))?.live) return
  }
}

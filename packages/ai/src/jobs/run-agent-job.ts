import { AiError, type ConversationKey, type RunEvent } from '@troupe/core'
import { sleep } from '../abort.ts'
import type { AgentInternals } from '../agents/internals.ts'
import type { AgentResponse } from '../agents/response.ts'
import type { AgentDefinition, RunOptions } from '../agents/settings.ts'
import type { Outbox } from '../broadcasting/outbox.ts'
import { briefly } from '../broadcasting/patience.ts'
import type { Decisions } from '../conversations/decisions.ts'
import type { Entry, PromptEntry } from '../conversations/entries.ts'
import type { LoadedTurn } from '../conversations/open-turn.ts'
import { keyOf, withStore } from '../conversations/store-access.ts'
import { titleFrom } from '../conversations/title.ts'
import type { RunInput } from '../loop/run-agent.ts'
import type { RunHooks } from '../loop/start-run.ts'
import { startLoggedRun } from '../run-log/logged-run.ts'
import type { Runtime } from '../runtime.ts'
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

export const hasOwnTools = ({ tools }: AgentDefinition) =>
  typeof tools === 'function' || (tools ?? []).some((each) => each?.kind !== 'provider')

/** Where a run that has tools and no participant is saved until its job ends. */
function scratchOf({ id, agent, payload }: Pick<AgentJob, 'id' | 'agent' | 'payload'>): RunHooks['saveAs'] {
  if (payload.options['participant'] || !hasOwnTools(agent.definition)) return undefined
  return { participant: { type: 'troupe:job', id }, conversationId: id, messageId: id }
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
  const saveAs = scratchOf(job)
  const key = saveAs || options.participant ? keyOf(saveAs ?? options) : undefined

  // The closing events wait until the outcome is saved.
  const emit = (event: RunEvent) =>
    event.type === 'finish' || event.type === 'tool-approval-request' || outbox?.send(event)
  let hasBegun = false
  async function beforeOpen(own: LoadedTurn | undefined): Promise<void> {
    // A rival delivery saves its outcome before it deletes the transcript, so under the lease one of the two is found.
    const progress = await loadProgress(runtime, id)
    if (typeof progress === 'object') throw new AiError('cancelled', 'Another worker has ended this job.')
    hasBegun = progress === 'begun'
    if (hasBegun) checkStillOpen(own)
  }
  async function onOpen([prompt]: Entry[]): Promise<void> {
    if (!hasBegun) await saveBegun(runtime, id)
    if (!saveAs) await giveTitle(runtime, key!, prompt as PromptEntry)
  }
  const hooks: RunHooks = { runId: id, saveAs, emit: outbox && emit, beforeOpen, onOpen }

  for (let pauseMs = 0; ; pauseMs = longestPollMs / 10) {
    if (key) await untilFree(runtime, key, pauseMs, job.closing)
    const { response, logged } = startLoggedRun(agent, input, options, hooks)
    const [ending] = await Promise.allSettled([response])
    await briefly(logged)
    if (ending.status === 'fulfilled') return ending.value
    const error: unknown = ending.reason
    if (!key || !(error instanceof AiError) || error.code !== 'conversation-busy') throw error
  }
}

/** `resume` would carry on any of these turns, but nobody has asked that of a job which merely came back. */
function checkStillOpen(turn: LoadedTurn | undefined): void {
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

/** A conversation that was created for a job has had no title so far. */
async function giveTitle(runtime: Runtime, key: ConversationKey, { turn, parts: [first] }: PromptEntry): Promise<void> {
  if (turn > 1 || !first) return
  await withStore(runtime, async (store) => {
    if ((await store.get(key))?.title !== '') return
    await store.rename(key, titleFrom(first.type === 'text' ? first.text.trim() : first.name))
  })
}

/** Waits for a dead worker's lease to run out, or for another run of the conversation to end. */
async function untilFree(runtime: Runtime, key: ConversationKey, pauseMs: number, closing: AbortSignal): Promise<void> {
  for (let waitMs = pauseMs; ; waitMs = Math.min(waitMs * 1.5 + 10, longestPollMs)) {
    if (waitMs > 0) await sleep(waitMs, closing)
    if (!(await withStore(runtime, (store) => store.get(key)))?.live) return
  }
}

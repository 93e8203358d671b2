import { AiError, type Participant, type RunEvent } from '@troupe/core'
import { cancelled, followSignal, untilAborted } from '../abort.ts'
import type { AgentInternals } from '../agents/internals.ts'
import type { Prompt } from '../agents/middleware.ts'
import type { AgentResponse } from '../agents/response.ts'
import type { RunOptions } from '../agents/settings.ts'
import { checkDecisions } from '../conversations/decisions.ts'
import type { Entry } from '../conversations/entries.ts'
import type { Whereabouts } from '../conversations/find-conversation.ts'
import type { Opening } from '../conversations/open-turn.ts'
import { refuseMisplaced } from '../conversations/refuse-misplaced.ts'
import { Transcript } from '../conversations/transcript.ts'
import { lazy } from '../lazy.ts'
import { driveTurn } from './drive-turn.ts'
import { loadSubAgents } from './load-sub-agents.ts'
import { runAgent, type RunInput } from './run-agent.ts'
import { parseContext, type Run, settle } from './run.ts'
import { keepPartialReply } from './take-step.ts'
import { makePlan, type Turn } from './turn.ts'
import { userParts } from './user-parts.ts'

/** What Troupe's own callers of a run can set, beyond an application's options. */
export interface RunHooks {
  /** Makes the run a streamed one. Nothing is emitted after the run has ended. */
  emit?: (event: RunEvent) => void
  /** Decisions that a run with this id has applied are not a mismatch: the run carries on. */
  runId?: string
  parentRunId?: string
  beforeOpen?: Opening['beforeOpen']
  /** Called with a saved turn once its lease is held, before anything is emitted or run. A throw ends the run. */
  onOpen?: (entries: Entry[]) => Promise<void>
  /** Saves a run that has no participant, so that it can be taken up after a crash. It still cannot pause. */
  saveAs?: { participant: Participant; conversationId: string; messageId: string }
}

export interface StartedRun {
  /** Settles once the turn is saved and its lease released. */
  response: Promise<AgentResponse>
  cancel(): void
}

const loadRemembering = lazy(() => import('../conversations/remembering.ts'))

/** Starts the outermost run: the one that holds the signal, the transcript and its lease. */
export function startRun(
  agent: AgentInternals,
  input: RunInput,
  options: RunOptions,
  hooks: RunHooks = {},
): StartedRun {
  const controller = new AbortController()
  return { response: runToEnd(agent, input, options, hooks, controller), cancel: () => controller.abort(cancelled()) }
}

async function runToEnd(
  agent: AgentInternals,
  given: RunInput,
  options: RunOptions,
  hooks: RunHooks,
  controller: AbortController,
): Promise<AgentResponse> {
  const { signal } = controller
  const { definition, runtime } = agent
  const { emit, runId = crypto.randomUUID(), parentRunId } = hooks
  const participant = options.participant ?? undefined
  const run: Run = {
    ...settle(agent, options),
    ids: { runId, parentRunId, agent: definition.name, conversationId: undefined },
    participant,
    rawContext: options.context,
    context: options.context,
    signal,
    emit: emit && ((event) => signal.aborted || emit(event)),
    canPause: participant !== undefined,
    warnings: new Set(),
    diskFiles: new Map(),
  }
  const input =
    given.kind === 'decisions'
      ? { ...given, decisions: checkDecisions(given.decisions, runtime.limits.jsonDepth) }
      : given
  const stopFollowing = followSignal(options.signal, controller)
  try {
    signal.throwIfAborted()
    refuseMisplaced(input.kind, options)
    const { context } = definition
    const { saveAs } = hooks
    if (context) run.context = await untilAborted(signal, () => parseContext(context, run.rawContext, 'the agent'))
    const find = async () => (await loadRemembering()).findConversation(run, input, saveAs)
    // Always a wait, so that no listener or middleware is called before the caller has the run in hand.
    const whereabouts = await (participant || saveAs ? untilAborted(signal, find) : undefined)
    signal.throwIfAborted()
    if (participant) run.ids.conversationId = whereabouts?.key.id

    const response = await runAgent(run, input, (prompt, ownAnswer) =>
      doTurn(run, prompt, ownAnswer, whereabouts, controller, hooks),
    )
    const { status, finishReason, usage, conversationId } = response
    for (const approval of response.pendingApprovals) emit?.({ type: 'tool-approval-request', ...approval })
    emit?.({ type: 'finish', status, finishReason, usage, ...(conversationId && { conversationId }) })
    return response
  } finally {
    stopFollowing()
  }
}

async function doTurn(
  run: Run,
  prompt: Prompt,
  ownAnswer: string | undefined,
  whereabouts: Whereabouts | undefined,
  controller: AbortController,
  { beforeOpen, onOpen }: RunHooks,
): Promise<AgentResponse> {
  const { signal, ids, runtime } = run
  const { plan, parts } = await untilAborted(signal, async () => {
    const made = await makePlan(run, prompt.text)
    if (!run.canPause && made.toolbox.hasAgents) await (await loadSubAgents()).refuseHiddenPauses(run, made.toolbox)
    return { plan: made, parts: prompt.kind === 'prompt' ? await userParts(run, prompt) : undefined }
  })

  const stop = (reason: unknown) => controller.abort(reason)
  const remembering = whereabouts && (await loadRemembering())
  const opened =
    remembering && (await remembering.openTurn({ run, plan, prompt, parts, whereabouts, stop, beforeOpen }))
  const transcript = opened?.transcript ?? new Transcript()
  if (!opened) transcript.add({ role: 'user', parts: parts ?? [] })
  else if (onOpen) {
    await onOpen(transcript.entries).catch(async (error: unknown) => {
      await transcript.close()?.catch(() => {})
      throw error
    })
  }
  const turn: Turn = { run, plan, transcript, ownAnswer }
  const { runId, conversationId } = ids
  run.emit?.({ type: 'start', runId, ...(conversationId && { conversationId, messageId: transcript.entries[0]!.id }) })
  opened?.announce()
  const titled = opened?.isFirstTurn && conversationId && remembering!.writeTitle(run, whereabouts!.key, prompt.text)

  let response: AgentResponse
  try {
    response = await driveTurn(turn)
    await transcript.close(response.status)
  } catch (error) {
    await (opened?.settledAs ? transcript.close() : closeAsFailed(turn, error))?.catch(() => {})
    if (conversationId && error instanceof AiError) error.conversationId = conversationId
    throw error
  }
  if (response.status === 'awaiting-approval' && opened?.settledAs !== 'awaiting-approval') {
    for (const approval of response.pendingApprovals) runtime.lifecycle.emit('approval.requested', { ...ids, approval })
  }
  if (!titled) return response
  await titled
  return { ...response, warnings: [...run.warnings] }
}

function closeAsFailed(turn: Turn, error: unknown): Promise<void> | undefined {
  const { transcript } = turn
  const code = error instanceof AiError ? error.code : undefined
  const prompt = transcript.entries[0]!
  keepPartialReply(turn)
  if (code && code !== 'cancelled') transcript.changed(Object.assign(prompt, { failure: code }))
  return transcript.close(code === 'cancelled' ? 'cancelled' : 'failed')
}

import { AiError, type ConversationChange, type StoredMessage, type TurnStatus, type UserMessage } from '@troupe/core'
import type { Prompt } from '../agents/middleware.ts'
import type { Run } from '../loop/run.ts'
import type { Plan } from '../loop/turn.ts'
import { applyDecisions } from './apply-decisions.ts'
import { mismatch } from './decisions.ts'
import { decodeEntry, type Entry, type PromptEntry } from './entries.ts'
import type { Whereabouts } from './find-conversation.ts'
import { HeldLease } from './held-lease.ts'
import { historyOf } from './history-window.ts'
import { withStore } from './store-access.ts'
import { titleFrom } from './title.ts'
import { Transcript } from './transcript.ts'
import { callsIn, isCall, isReply, notRun, outcomeUnknown } from './turn-reading.ts'

export interface Opening {
  run: Run
  plan: Plan
  prompt: Prompt
  /** Set for a new prompt. */
  parts: UserMessage['parts'] | undefined
  whereabouts: Whereabouts
  stop: (reason: AiError) => void
  /**
   * Called under the lease before anything is written, with the turn that holds this prompt or these decisions already,
   * if there is one. A throw ends the run.
   */
  beforeOpen?: (own: LoadedTurn | undefined) => Promise<void>
}

export interface OpenedTurn {
  transcript: Transcript
  /** Set when the turn was finished or paused already, and is only being read again. */
  settledAs?: TurnStatus
  isFirstTurn?: boolean
  /** Reports the decisions that were saved, once the run's stream has started. */
  announce(): void
}

export interface LoadedTurn {
  number: number
  status: TurnStatus
  entries: Entry[]
}

const defaultMaxTurns = 50
const settled: readonly TurnStatus[] = ['complete', 'awaiting-approval', 'rejected']
const nothing = () => {}

/** Takes the conversation's lease, loads its window, and saves the prompt or the decisions. */
export async function openTurn(opening: Opening): Promise<OpenedTurn> {
  const { run, prompt, parts, whereabouts } = opening
  const title =
    whereabouts.mayCreate && titleFrom(prompt.text.trim() || (parts?.find((part) => part.type === 'file')?.name ?? ''))
  const create = title === false ? undefined : { agent: run.agent.name ?? '', title }
  const lease = await HeldLease.take(run.runtime, whereabouts.key, opening.stop, create)
  try {
    return await openWithLease(opening, lease)
  } catch (error) {
    await lease.release().catch(nothing)
    throw error
  }
}

async function openWithLease(opening: Opening, lease: HeldLease): Promise<OpenedTurn> {
  const { run, prompt, parts, whereabouts } = opening
  const { key, messageId } = whereabouts
  const maxTurns = run.settings.history?.maxTurns ?? defaultMaxTurns
  // One more than is sent, as the last may be the turn to carry on. No conversation has more turns than messages.
  const count = Math.min(maxTurns + 1, lease.lastSeq)
  const stored = count === 0 ? [] : await withStore(run.runtime, (store) => store.lastTurns(key, count))
  const turns = groupTurns(stored)
  const last = turns.at(-1)

  function transcriptOf(turn: Omit<LoadedTurn, 'status'>): Transcript {
    const earlier = turns.filter(({ number }) => number < turn.number && number >= turn.number - maxTurns)
    const replies = turns.flatMap(({ entries }) => entries.filter(isReply))
    return new Transcript({
      lease,
      turn: turn.number,
      entries: turn.entries,
      history: historyOf(
        earlier.map(({ entries }) => entries),
        run.warnings,
      ),
      callIds: new Set(replies.flatMap((reply) => callsIn(reply).map((call) => call.id))),
      hasUnseenCalls: stored.length < lease.lastSeq,
    })
  }

  const repeated =
    parts && messageId && last
      ? groupTurns(await withStore(run.runtime, (store) => store.turnOf(key, messageId)))[0]
      : undefined
  const isOwnDecision = (entry: Entry) => isCall(entry) && entry.decision?.runId === run.ids.runId
  const decided = prompt.decisions && turns.find(({ entries }) => entries.some(isOwnDecision))
  await opening.beforeOpen?.(repeated ?? decided)
  if (parts && !repeated) {
    const closed = last ? closeOpenCalls(last) : []
    const transcript = transcriptOf({ number: (last?.number ?? 0) + 1, entries: [] })
    for (const call of closed) transcript.changed(call)
    transcript.add({ role: 'user', parts, agent: run.agent.name, id: messageId })
    await transcript.save({ agent: run.agent.name, statuses: last && abandon(last) })
    return { transcript, isFirstTurn: lease.lastSeq === 0, announce: nothing }
  }

  const turn = repeated ?? decided ?? last
  if (!turn)
    throw prompt.decisions
      ? mismatch('No call is awaiting approval.')
      : new AiError('invalid-request', 'The conversation has no turn to resume.')
  const start = turn.entries[0] as PromptEntry
  checkSameTurn(opening, start, repeated && messageId)
  const transcript = transcriptOf(turn)
  const running = { statuses: [{ turn: turn.number, status: 'running' as const }] }

  if (prompt.decisions && !decided) {
    const announce = await applyDecisions(opening, transcript, turn.status, prompt.decisions)
    await transcript.save(running)
    return { transcript, announce }
  }
  if (settled.includes(turn.status)) return { transcript, settledAs: turn.status, announce: nothing }
  if (turn.number !== last?.number)
    throw new AiError('cancelled', 'This turn was left unfinished, and the conversation has moved on.')
  if (start.failure) transcript.changed(Object.assign(start, { failure: undefined }))
  await transcript.save(running)
  return { transcript, announce: nothing }
}

function groupTurns(stored: StoredMessage[]): LoadedTurn[] {
  return [...Map.groupBy(stored, (message) => message.turn)].map(([number, messages]) => ({
    number,
    status: messages[0]!.status,
    entries: messages.map(decodeEntry),
  }))
}

function checkSameTurn({ run, prompt }: Opening, start: PromptEntry, repeatedId: string | undefined): void {
  if (start.agent !== run.agent.name) {
    throw new AiError(
      'config',
      `This turn belongs to the agent "${start.agent}", so "${run.agent.name}" cannot carry it on.`,
    )
  }
  const text = start.parts.find((part) => part.type === 'text')?.text ?? ''
  // A job's own prompt is the same prompt, even if middleware words it differently at each delivery.
  if (
    repeatedId &&
    repeatedId !== run.ids.runId &&
    (start.id !== repeatedId || text.trim() !== prompt.text.toWellFormed().trim())
  ) {
    throw new AiError(
      'invalid-request',
      `The conversation has another message with the id "${repeatedId}". To edit it, truncate from it first.`,
    )
  }
}

/** A new prompt runs nothing that is left over, and a late approval must find nothing to approve. */
function closeOpenCalls({ entries }: LoadedTurn): Entry[] {
  const open = entries.filter(isCall).filter((call) => call.state !== 'done')
  for (const call of open) {
    call.result = { output: call.state === 'started' ? outcomeUnknown : notRun, isError: true }
    call.state = 'done'
  }
  return open
}

function abandon({ number, status }: LoadedTurn): ConversationChange['statuses'] {
  if (status === 'running') return [{ turn: number, status: 'failed' }]
  return status === 'awaiting-approval' ? [{ turn: number, status: 'cancelled' }] : undefined
}

import type { RunStatus, Source } from '@troupe/core'
import type { AgentResponse, Step } from '../agents/response.ts'
import type { Entry, ReplyEntry } from '../conversations/entries.ts'
import {
  callEntriesOf,
  callsIn,
  familyOf,
  inputOf,
  isCall,
  isReply,
  messagesOf,
  pendingApprovalsOf,
  textOf,
  toolResultOf,
} from '../conversations/turn-reading.ts'
import { sumUsage } from '../usage.ts'
import { ownThread, type Turn } from './turn.ts'

export function stepOf(thread: Entry[], reply: ReplyEntry): Step {
  const calls = callEntriesOf(thread, reply)
  const { provider, model, finishReason, usage } = reply
  return {
    provider,
    model,
    text: textOf(reply),
    reasoning: textOf(reply, 'reasoning'),
    toolCalls: callsIn(reply).map((part, at) => ({ id: part.id, name: part.name, input: inputOf(calls[at], part) })),
    toolResults: calls.filter((call) => call.result).map(toolResultOf),
    finishReason,
    usage,
  }
}

/** The last message that an earlier response has reported. A sub-agent answers its parent only once, so it has none. */
function pausedAt({ run, transcript }: Turn): number {
  let seq = 0
  if (!run.within)
    for (const entry of transcript.entries) if (isCall(entry)) seq = Math.max(seq, entry.decision?.afterSeq ?? 0)
  return seq
}

export const finishedReplies = (thread: Entry[]) =>
  thread.filter((entry): entry is ReplyEntry => isReply(entry) && !entry.partial)

export function repliesSincePause(turn: Turn): ReplyEntry[] {
  const since = pausedAt(turn)
  return finishedReplies(ownThread(turn)).filter((reply) => reply.seq > since)
}

/** Reads the response off the transcript, so that a resumed run gives what an unbroken one would have. */
export function buildResponse(turn: Turn, status: RunStatus, output?: unknown): AgentResponse {
  const { run, plan, transcript } = turn
  const thread = ownThread(turn)
  const family = familyOf(transcript.entries, run.within?.origin.parentCallId)
  const since = pausedAt(turn)
  const fresh = family.filter((entry): entry is ReplyEntry => isReply(entry) && entry.seq > since)
  const replies = finishedReplies(thread)
  const earlier = replies.findLastIndex((reply) => reply.seq <= since) + 1
  const steps = replies.slice(Math.max(earlier - 1, 0)).map((reply) => stepOf(thread, reply))
  const texts = (earlier > 0 ? steps.slice(1) : steps).map((step) => step.text)
  const last = replies.at(-1)!

  return {
    runId: run.ids.runId,
    status,
    text: plan.output ? (texts.at(-1) ?? '') : texts.filter(Boolean).join('\n\n'),
    output,
    finishReason:
      last.last && last.finishReason !== 'length' && last.finishReason !== 'content-filter'
        ? 'step-limit'
        : last.finishReason,
    steps,
    sources: sourcesOf(fresh),
    usage: sumUsage(fresh.map((reply) => reply.usage)),
    warnings: [...run.warnings],
    provider: last.provider,
    model: last.model,
    conversationId: run.ids.conversationId,
    pendingApprovals: status === 'awaiting-approval' ? pendingApprovalsOf(family) : [],
    toMessages: () => messagesOf(thread),
  } as AgentResponse
}

function sourcesOf(replies: ReplyEntry[]): Source[] {
  const distinct = new Map<string, Source>()
  for (const { parts } of replies)
    for (const part of parts) if (part.type === 'source') distinct.set(JSON.stringify(part.source), part.source)
  return [...distinct.values()]
}

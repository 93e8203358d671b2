import type { Json, JsonObject, Message, PendingApproval, ToolCallPart, ToolResult, Usage } from '@troupe/core'
import { sumUsage } from '../usage.ts'
import type { CallEntry, Entry, ReplyEntry } from './entries.ts'

export const notRun = 'This call was not run.'
export const outcomeUnknown =
  'This call was interrupted and its outcome is unknown: it may or may not have taken effect.'

export const isReply = (entry: Entry) => entry.role === 'assistant'
export const isCall = (entry: Entry) => entry.role === 'tool'
export const callsIn = (reply: Pick<ReplyEntry, 'parts'>) => reply.parts.filter((part) => part.type === 'tool-call')

export function textOf({ parts }: Pick<ReplyEntry, 'parts'>, type: 'text' | 'reasoning' = 'text'): string {
  let text = ''
  for (const part of parts) if (part.type === type) text += part.text
  return text
}

/** One agent's own entries: the outermost agent's, or those of the sub-agent that a call started. */
export const threadOf = (entries: Entry[], parentCallId?: string) =>
  entries.filter((entry) => entry.parentCallId === parentCallId)

/** A thread with the threads of all its sub-agents. */
export function familyOf(entries: Entry[], parentCallId?: string): Entry[] {
  if (parentCallId === undefined) return entries
  const parents = new Set<string | undefined>([parentCallId])
  return entries.filter((entry) => {
    if (!parents.has(entry.parentCallId)) return false
    if (isCall(entry)) parents.add(entry.callId)
    return true
  })
}

export const usageOf = (entries: Entry[]): Usage => sumUsage(entries.filter(isReply).map((reply) => reply.usage))

/** The entries of a reply's calls, which follow it in its thread. */
export function callEntriesOf(thread: Entry[], reply: ReplyEntry): CallEntry[] {
  const calls: CallEntry[] = []
  for (let at = thread.lastIndexOf(reply) + 1; thread[at]?.role === 'tool'; at++) calls.push(thread[at] as CallEntry)
  return calls
}

function partOf(entries: Entry[], call: CallEntry): ToolCallPart {
  const reply = entries.findLast(
    (entry) => isReply(entry) && entry.seq < call.seq && entry.parentCallId === call.parentCallId,
  )
  return callsIn(reply as ReplyEntry).find((part) => part.id === call.callId)!
}

/** What the tool gets: the model's input, unless a person edited it. */
export const inputOf = (call: CallEntry | undefined, part: ToolCallPart): JsonObject =>
  call?.decision?.input ?? part.input

export function toolResultOf({ callId, name, result, decision, endsRun }: CallEntry): ToolResult {
  const isRejected = endsRun || decision?.action === 'reject'
  return {
    id: callId,
    name,
    output: result!.output,
    ...(result!.isError && { isError: true }),
    ...(isRejected && { rejected: true }),
  }
}

export function approvalOf(entries: Entry[], call: CallEntry): PendingApproval {
  const { callId: id, name: tool, reason, parentCallId } = call
  const parent = entries.filter(isCall).find((entry) => entry.callId === parentCallId)
  return {
    id,
    tool,
    input: partOf(entries, call).input,
    ...(reason && { reason }),
    ...(parent && { agent: parent.name, parentCallId }),
  }
}

export const awaitingCalls = (entries: Entry[]) =>
  entries.filter(isCall).filter((call) => call.state === 'awaiting-approval')

export const pendingApprovalsOf = (entries: Entry[]) => awaitingCalls(entries).map((call) => approvalOf(entries, call))

/** A thread as a model is to see it. */
export function messagesOf(thread: Entry[]): Message[] {
  const messages: Message[] = []
  for (let at = 0; at < thread.length; at++) {
    const entry = thread[at]!
    if (entry.role === 'user') messages.push({ role: 'user', parts: entry.parts })
    else if (entry.role === 'assistant') {
      const { role, parts, provider, model, finishReason, usage, paused, partial, binding } = entry
      messages.push({ role, parts, provider, model, finishReason, usage, paused, partial, binding })
      // Calls made past the step limit have no entries.
      if (thread[at + 1]?.role === 'tool') continue
      for (const { id, name } of callsIn(entry)) {
        messages.push({
          role: 'tool',
          parts: [{ type: 'tool-result', callId: id, name, output: notRun, isError: true }],
        })
      }
    } else if (entry.result) {
      const { callId, name, result } = entry
      messages.push({
        role: 'tool',
        parts: [{ type: 'tool-result', callId, name, ...result, output: outputForModel(entry, result.output) }],
      })
    }
  }
  return messages
}

// The call itself stays as the model made it, since its signature may cover it.
function outputForModel({ decision }: CallEntry, output: Json): Json {
  if (!decision?.input) return output
  return { note: 'A person changed the input before the tool ran.', input: decision.input, result: output }
}

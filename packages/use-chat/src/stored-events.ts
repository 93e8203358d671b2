import { AiError, type ConversationMessage, errorEvent, type OutwardEvent, type ToolCall } from '@troupe/ai'
import type { ChatAgent } from './options.ts'

/** A turn's prompt, and then all that followed it. */
export type Turn = [ConversationMessage & { role: 'user' }, ...ConversationMessage[]]

/** An outward event, or the answer to an approval request, which runs do not report. */
export type TurnEvent = OutwardEvent | { type: 'decision'; id: string; approved: boolean }

// What another agent keeps on the server is not known here.
const allButText = ['reasoning-delta', 'source', 'tool-call', 'tool-result', 'tool-approval-request']

export const startOf = ([prompt]: Turn): TurnEvent => ({ type: 'start', runId: '', messageId: prompt.id })

/** The events that a browser would have had of a stored turn, between its start and its end. */
export function storedEvents(agent: ChatAgent, turn: Turn): TurnEvent[] {
  const hidden = [...agent.withoutBroadcasting, ...(turn[0].agent === agent.name ? [] : allButText)]
  const calls = new Map<string, ToolCall>()
  const events: TurnEvent[] = []
  const waiting: TurnEvent[] = []

  for (const message of turn) {
    const { parentCallId } = message
    const origin = parentCallId ? { agent: calls.get(parentCallId)?.name, parentCallId } : {}
    if (message.role === 'assistant') {
      if (!parentCallId) events.push({ type: 'step-start', step: 0 })
      for (const part of message.parts) {
        if (part.type === 'tool-call') {
          calls.set(part.id, part)
          events.push({ type: 'tool-call', id: part.id, name: part.name, input: part.input, ...origin })
        } else if (parentCallId) continue
        else if (part.type === 'source') events.push({ type: 'source', source: part.source })
        else if ('text' in part) events.push({ type: `${part.type}-delta`, text: part.text })
      }
    } else if (message.role === 'tool') {
      const { callId: id, name, reason, decision, state, parts } = message
      const { input } = calls.get(id)!
      const request = { type: 'tool-approval-request', id, tool: name, input, reason, ...origin } as const
      if (state === 'awaiting-approval') waiting.push(request)
      if (decision) events.push(request, { type: 'decision', id, approved: decision.action !== 'reject' })
      for (const { output, isError } of parts)
        events.push({ type: 'tool-result', id, name, output, isError, ...origin })
    }
  }
  return [...events, ...waiting].filter(({ type }) => !hidden.includes(type))
}

/** The last event of a turn that no run works on. One that still reads `running` has lost its process. */
export function endOf(turn: Turn): OutwardEvent {
  const { status, failure } = turn[0]
  if (status === 'cancelled') return errorEvent(new AiError('cancelled', ''))
  if (status === 'failed' || status === 'running' || status === 'interrupted')
    return errorEvent(failure && new AiError(failure, ''))
  const last = turn.at(-1)!
  const reply = turn.findLast((message) => message.role === 'assistant')
  // Calls past the step limit get no message of their own.
  const hitLimit = last.role === 'assistant' && last.parts.some((part) => part.type === 'tool-call')
  const finishReason = hitLimit ? 'step-limit' : (reply?.finishReason ?? 'other')
  return { type: 'finish', status, finishReason, usage: reply!.usage }
}

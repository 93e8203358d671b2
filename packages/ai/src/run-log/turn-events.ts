import type { RunEvent, SubAgentOrigin } from '@troupe/core'
import type { Entry, ReplyEntry } from '../conversations/entries.ts'
import { approvalOf, isCall, isReply, textOf, toolResultOf } from '../conversations/turn-reading.ts'

/** The events of the steps that a turn holds already, for a run that carries it on. */
export function turnEvents(entries: Entry[]): RunEvent[] {
  const replies = entries.filter(isReply).filter((reply) => !reply.partial && !reply.parentCallId)

  function originOf({ parentCallId }: Entry): SubAgentOrigin | undefined {
    const parent = entries.filter(isCall).find((call) => call.callId === parentCallId)
    return parent && { agent: parent.name, parentCallId }
  }

  function partEvents(reply: ReplyEntry): RunEvent[] {
    return reply.parts.flatMap((part): RunEvent[] => {
      if (part.type === 'tool-call') {
        return [{ type: 'tool-call', id: part.id, name: part.name, input: part.input, ...originOf(reply) }]
      }
      if (reply.parentCallId || part.type === 'opaque' || part.type === 'provider-call' || part.type === 'file')
        return []
      if (part.type === 'source') return [{ type: 'source', source: part.source }]
      return part.text ? [{ type: `${part.type}-delta`, text: part.text }] : []
    })
  }

  return replies.flatMap((reply, step): RunEvent[] => {
    const { provider, model, finishReason, usage } = reply
    const end = replies[step + 1]?.seq ?? Infinity
    const within = entries.filter(({ seq }) => seq >= reply.seq && seq < end)
    const calls = within.filter(isCall)
    const parts = within.filter(isReply).flatMap((each) => (each.partial ? [] : partEvents(each)))
    if (textOf(reply) && replies.slice(0, step).some((earlier) => textOf(earlier))) {
      const firstText = parts.findIndex(({ type }) => type === 'text-delta')
      parts.splice(firstText, 0, { type: 'text-delta', text: '\n\n' })
    }
    return [
      { type: 'step-start', step },
      ...parts,
      ...calls
        .filter((call) => call.decision)
        .map((call): RunEvent => ({ type: 'tool-approval-request', ...approvalOf(entries, call) })),
      // A sub-agent's calls end before the call that started it.
      ...calls
        .filter((call) => call.result)
        .sort((a, b) => Number(!a.parentCallId) - Number(!b.parentCallId))
        .map((call): RunEvent => ({ type: 'tool-result', ...toolResultOf(call), ...originOf(call) })),
      { type: 'step-finish', step, provider, model, finishReason, usage },
    ]
  })
}

import type {
  AssistantPart,
  ErrorCode,
  FinishReason,
  JsonObject,
  StoredMessage,
  ToolResultPart,
  TurnStatus,
  Usage,
  UserMessage,
} from '@troupe/core'
import { type CallEntry, decodeEntry } from './entries.ts'

export type ToolCallState = CallEntry['state']

/** A stored message as an application sees it: whole, but for providers' opaque data. */
export type ConversationMessage = {
  id: string
  /** Counted from 1. */
  turn: number
  /** That of its turn. A turn whose process died stays `running` until the next run; see the conversation's `live`. */
  status: TurnStatus
  createdAt: number
  /** Set in a sub-agent's transcript: the call that started it. */
  parentCallId?: string
} & (
  | (UserMessage & { agent?: string; failure?: ErrorCode; /** Our request to mend invalid output. */ repair?: boolean })
  | {
      role: 'assistant'
      parts: Exclude<AssistantPart, { type: 'opaque' }>[]
      provider: string
      model: string
      finishReason: FinishReason
      usage: Usage
      /** The run ended while this reply was arriving. */
      partial?: boolean
    }
  | {
      role: 'tool'
      callId: string
      name: string
      state: ToolCallState
      /** The result, once the call is done. */
      parts: ToolResultPart[]
      /** Why it needed approval. */
      reason?: string
      decision?: { action: 'approve' | 'reject' | 'edit'; input?: JsonObject }
    }
)

export function conversationMessage(stored: StoredMessage): ConversationMessage {
  const { status } = stored
  const entry = decodeEntry(stored)
  if (entry.role === 'user') {
    const { seq: _seq, ...prompt } = entry
    return { ...prompt, status }
  }
  if (entry.role === 'assistant') {
    const { seq: _seq, binding: _binding, last: _last, paused: _paused, parts, ...reply } = entry
    const visible = parts.flatMap((part): Exclude<AssistantPart, { type: 'opaque' }>[] => {
      if (part.type === 'source' || part.type === 'provider-call' || part.type === 'file') return [part]
      if (part.type === 'opaque' || (part.type !== 'tool-call' && !part.text)) return []
      const { opaque: _opaque, ...shown } = part
      return [shown]
    })
    return { ...reply, status, parts: visible }
  }
  const { seq: _seq, endsRun: _endsRun, result, decision, ...call } = entry
  return {
    ...call,
    status,
    parts: result ? [{ type: 'tool-result', callId: call.callId, name: call.name, ...result }] : [],
    ...(decision && { decision: { action: decision.action, ...(decision.input && { input: decision.input }) } }),
  }
}

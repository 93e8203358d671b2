import type { FinishReason, Json, TurnStatus } from '@troupe/ai'

export interface ChatMetadata {
  status: TurnStatus
  /** Why the turn failed, in words that anyone may see. */
  error?: string
}

type SourcePart =
  | { type: 'source-url'; sourceId: string; url: string; title?: string }
  | { type: 'source-document'; sourceId: string; mediaType: string; title: string }

interface CallFields {
  toolCallId: string
  input: Json
  /** Tells the client that the call is not the browser's to run. */
  providerExecuted: true
  /** Set on a sub-agent's calls. */
  toolMetadata?: { agent: string; parentCallId: string }
}

type Approval<Answer = unknown> = { id: string; requestReason?: string } & Answer

export type ToolPart = { type: `tool-${string}` } & CallFields &
  (
    | { state: 'input-available' }
    | { state: 'approval-requested'; approval: Approval }
    | { state: 'approval-responded'; approval: Approval<{ approved: boolean }> }
    | { state: 'output-available'; output: Json; approval?: Approval<{ approved: true }> }
    | { state: 'output-error'; errorText: string; approval?: Approval<{ approved: true }> }
    | { state: 'output-denied'; approval: Approval<{ approved: false }> }
  )

export type ChatPart =
  | { type: 'text'; text: string; state?: 'done' }
  | { type: 'reasoning'; id: string; text: string; state: 'done' }
  | { type: 'step-start' }
  | { type: 'file'; url: string; mediaType: string; filename: string }
  | SourcePart
  | ToolPart

/** A `UIMessage` of Vercel's `ai`. */
export interface ChatMessage {
  id: string
  role: 'user' | 'assistant'
  parts: ChatPart[]
  metadata?: ChatMetadata
}

export interface ChatHistory {
  messages: ChatMessage[]
  /** Leads to earlier messages. */
  nextCursor?: string
}

export type Chunk =
  | { type: 'start'; messageId?: string; messageMetadata: ChatMetadata }
  | { type: 'start-step' | 'finish-step' | 'reset-step' | 'abort' }
  | { type: 'text-start' | 'reasoning-start' | 'text-end' | 'reasoning-end'; id: string }
  | { type: 'text-delta' | 'reasoning-delta'; id: string; delta: string }
  | ({ type: 'tool-input-available'; toolName: string } & CallFields)
  | { type: 'tool-approval-request'; toolCallId: string; approvalId: string; reason?: string }
  | { type: 'tool-approval-response'; approvalId: string; approved: boolean }
  | { type: 'tool-output-available'; toolCallId: string; output: Json }
  | { type: 'tool-output-error'; toolCallId: string; errorText: string }
  | { type: 'tool-output-denied'; toolCallId: string }
  | SourcePart
  | { type: 'message-metadata'; messageMetadata: ChatMetadata }
  | { type: 'finish'; finishReason: FinishReason; messageMetadata: ChatMetadata }
  | { type: 'error'; errorText: string }

const replySuffix = ':reply'

/** A turn is one assistant message, whose id stays the same through pauses, replays and history. */
export const replyIdOf = (promptId: string) => promptId + replySuffix

export const isReplyId = (id: unknown) => typeof id === 'string' && id.endsWith(replySuffix)

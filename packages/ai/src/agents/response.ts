import type { FinishReason, Message, PendingApproval, Source, ToolCall, ToolResult, Usage } from '@troupe/core'

/** One model reply, and the tools that it called. */
export interface Step {
  provider: string
  model: string
  text: string
  reasoning: string
  toolCalls: ToolCall[]
  toolResults: ToolResult[]
  finishReason: FinishReason
  usage: Usage
}

/**
 * After decisions, `text`, `sources` and `usage` cover what came since the pause, so nothing is shown or billed twice,
 * and `steps` begins with the step that paused.
 */
interface ResponseFields {
  runId: string
  /** The steps' texts, with a blank line between. With an output schema, the last step's alone. */
  text: string
  finishReason: FinishReason | 'step-limit'
  steps: Step[]
  sources: Source[]
  /** Sub-agents included. */
  usage: Usage
  warnings: string[]
  /** Who gave the last reply. */
  provider: string
  model: string
  conversationId: string | undefined
  pendingApprovals: PendingApproval[]
  /** The whole turn, to pass on as `messages`. A method, since its opaque data must stay out of the response's JSON. */
  toMessages(): Message[]
}

export interface CompleteResponse<Output = unknown> extends ResponseFields {
  status: 'complete'
  output: Output
}

export interface UnfinishedResponse extends ResponseFields {
  status: 'awaiting-approval' | 'rejected'
  output: undefined
}

export type AgentResponse<Output = unknown> = CompleteResponse<Output> | UnfinishedResponse

export type RememberedResponse<Output = unknown> = AgentResponse<Output> & { conversationId: string }

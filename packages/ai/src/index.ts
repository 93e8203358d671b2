export * from '@troupe/core'
export type { Agent, CallOptions } from './agents/agent.ts'
export type { Middleware, OwnAnswer, Prompt, StepReply, StepRequest, ToolInvocation } from './agents/middleware.ts'
export type {
  AgentResponse,
  CompleteResponse,
  RememberedResponse,
  Step,
  UnfinishedResponse,
} from './agents/response.ts'
export type { AgentSettings, AgentTool, HistoryMessage, Remembering, RunScope } from './agents/settings.ts'
export type { AiConfig, Providers } from './config.ts'
export type { ConversationMessage, ToolCallState } from './conversations/conversation-message.ts'
export type { ConversationRef, Conversations } from './conversations/conversations.ts'
export type { Decision, Decisions } from './conversations/decisions.ts'
export { type Ai, createAi } from './create-ai.ts'
export { type Handler, type HandlerDefinition, isHandler } from './jobs/handler.ts'
export type { Job, JobKind, QueuedResponse } from './jobs/job.ts'
export type { WorkOptions } from './jobs/worker.ts'
export type { LifecycleEvents, Wrappable, Wrapper } from './lifecycle.ts'
export type { Operations } from './media/operation-events.ts'
export type * from './media/options.ts'
export type * from './media/responses.ts'
export type { Model, ModelName, ProviderOptions } from './models/model-names.ts'
export type { Override } from './overrider.ts'
export { errorEvent } from './streaming/error-event.ts'
export { type NodeResponse, sseResponse } from './streaming/sse.ts'
export type { StreamedRun } from './streaming/streamed-run.ts'
export type { Price, Prices } from './usage.ts'

import type {
  AssistantPart,
  Attachment,
  FinishReason,
  JsonObject,
  MaybePromise,
  Message,
  Participant,
  TextRequest,
  TextTuning,
  Usage,
} from '@troupe/core'
import type { Decisions } from '../conversations/decisions.ts'
import type { AgentRunIds } from '../lifecycle.ts'
import type { AgentResponse } from './response.ts'

interface InRun<Context> extends Readonly<AgentRunIds> {
  readonly context: Context
  readonly participant: Participant | undefined
  readonly signal: AbortSignal
}

export interface Prompt<Context = unknown> extends InRun<Context> {
  /** Only a `prompt` has text and attachments. */
  readonly kind: 'prompt' | 'decisions' | 'resume'
  text: string
  attachments: readonly Attachment[]
  readonly decisions?: Decisions
}

/** An answer of middleware's own. It is saved and streamed like a model's; `output` must be JSON that fits the schema. */
export type OwnAnswer = string | { text?: string; output?: unknown }

/** Who is said to have given such an answer. */
export const middlewareAsModel = { provider: 'middleware', model: 'none' }

export interface StepRequest<Context = unknown>
  extends
    InRun<Context>,
    TextTuning,
    Pick<TextRequest, 'instructions' | 'tools' | 'providerTools' | 'toolChoice' | 'output'> {
  /** From 0, within the turn. */
  readonly index: number
  /** The failover list. */
  model: string | readonly string[]
  /** Shared with the transcript: pass on changed copies. */
  messages: readonly Message[]
  providerOptions?: Record<string, object | undefined>
}

export interface StepReply {
  provider: string
  model: string
  parts: AssistantPart[]
  finishReason: FinishReason
  usage: Usage
}

export interface ToolInvocation<Context = unknown> extends InRun<Context> {
  readonly id: string
  readonly name: string
  /** Valid, and not yet transformed. Changed input is validated again. */
  input: JsonObject
}

/**
 * Each method may pass on a changed copy of its input, read or change the result, or answer without calling `next`.
 * One that names no `Context` fits every agent.
 */
export interface Middleware<Context = unknown> {
  /** Around the run. What reaches the last `next` is what is saved. To refuse a prompt and save nothing, throw. */
  prompt?(
    prompt: Prompt<Context>,
    next: (prompt: Prompt) => Promise<AgentResponse>,
  ): MaybePromise<AgentResponse | OwnAnswer>
  /** Around each model request, with its retries and failover. */
  step?(step: StepRequest<Context>, next: (step: StepRequest) => Promise<StepReply>): MaybePromise<StepReply | string>
  /** Around each tool call, after any approval. */
  tool?(call: ToolInvocation<Context>, next: (call: ToolInvocation) => Promise<unknown>): unknown
}

type Layer<Input, Result, Own> = (input: Input, next: (input: Input) => Promise<Result>) => MaybePromise<Own>

/** Runs `innermost` inside the layers, the first outermost. `settle` makes a result of whatever a layer returned. */
export function throughLayers<Input, Result, Own>(
  layers: readonly Layer<Input, Result, Own>[],
  input: Input,
  innermost: (input: Input) => Promise<Result>,
  settle: (returned: Own, input: Input) => MaybePromise<Result>,
): Promise<Result> {
  const [layer, ...inner] = layers
  if (!layer) return innermost(input)
  const next = (changed = input) => throughLayers(inner, changed, innermost, settle)
  return new Promise<Own>((resolve) => resolve(layer(input, next))).then((returned) => settle(returned, input))
}

export function layersOf<Kind extends keyof Middleware>(middleware: readonly Middleware[], kind: Kind) {
  if (middleware.length === 0) return []
  return middleware.flatMap((each) => each[kind]?.bind(each) ?? []) as NonNullable<Middleware[Kind]>[]
}

import {
  AiError,
  type Attachment,
  type MaybePromise,
  type Message,
  type Participant,
  type ProviderTool,
  type RunEvent,
  type Schema,
  type SubAgent,
  type TextTuning,
  type Tool,
} from '@troupe/core'
import type { Providers } from '../config.ts'
import type { Model, ProviderOptions } from '../models/model-names.ts'
import { checkNumbers } from '../settings-checks.ts'
import type { Middleware } from './middleware.ts'

/** What a setting that is a function is told of the run. */
export interface RunScope<Context = unknown> {
  context: Context
  /** The prompt's text; empty when the run carries on an earlier turn. */
  prompt: string
  runId: string
  participant?: Participant
  conversationId?: string
  signal: AbortSignal
}

export type PerRun<Value, Context> = Value | ((run: RunScope<Context>) => MaybePromise<Value>)

/** Anything that an agent whose context is given as `ContextInput` can use. */
export type AgentTool<ContextInput = never> =
  | Tool<never, unknown, never, ContextInput>
  | SubAgent<ContextInput>
  | ProviderTool

export type HistoryMessage = Message | { role: 'user' | 'assistant'; content: string }

/** Set on an agent, and overridden by the same name on one call. */
export interface AgentSettings<
  ContextInput = never,
  Context = unknown,
  P extends Providers = Providers,
> extends TextTuning {
  instructions?: PerRun<string, Context>
  tools?: PerRun<readonly AgentTool<ContextInput>[], Context>
  /** History that the application keeps. It is sent whole, before any remembered turns. */
  messages?: PerRun<readonly HistoryMessage[], Context>
  /** How many earlier turns of a remembered conversation the model is sent. Default 50. */
  history?: { maxTurns: number }
  middleware?: readonly Middleware<Context>[]
  model?: Model<P, 'text'>
  /** The most model replies in one turn; the last may call no tool. Default 20. */
  maxSteps?: number
  /** The longest wait for a whole reply, or for a stream's next output. Default 10 minutes. */
  timeoutMs?: number
  /** How often the last model of the list is asked again. Default 2. */
  retries?: number
  /** For one turn, sub-agents included; checked before each step. */
  budget?: { tokens?: number; cost?: number }
  providerOptions?: ProviderOptions<P, 'text'>
  /** Event types that are kept from SSE, broadcasts and `use-chat`. */
  withoutBroadcasting?: readonly Exclude<RunEvent['type'], 'start' | 'finish'>[]
}

export interface AgentIdentity<ContextSchema = Schema, OutputSchema = Schema> {
  /** Needed to be remembered, queued or used as a tool. */
  name?: string
  /** What another agent is told, when this one is among its tools. */
  description?: string
  context?: ContextSchema
  output?: OutputSchema
}

export type AgentDefinition = AgentSettings & AgentIdentity

export interface CallExtras {
  attachments?: readonly Attachment[]
  signal?: AbortSignal
}

export interface StreamExtras {
  /** Lets a step be repeated after some of its output has gone out; a `step-reset` event then takes that back. */
  resets?: boolean
}

export interface Remembering {
  /** Whose conversation it is. A run is remembered when it has one. */
  participant: Participant
  conversationId?: string | undefined
  /** Continues the conversation in which this participant last talked with this agent, or starts one. */
  continueLast?: boolean
  /** Starts the conversation under `conversationId` if there is none. */
  create?: boolean
  /** The prompt's id. Sending an id again carries on or returns its turn, and never starts a second. */
  messageId?: string | undefined
}

/** Every option of a call, whatever its agent's types. */
export type RunOptions = AgentSettings & CallExtras & StreamExtras & Partial<Remembering> & { context?: unknown }

type Hiding = Pick<AgentSettings, 'withoutBroadcasting'>

export const hiddenEvents = (agent: Hiding, call: Hiding): readonly string[] =>
  call.withoutBroadcasting ?? agent.withoutBroadcasting ?? []

const hideable: NonNullable<Hiding['withoutBroadcasting']> = [
  'step-start',
  'text-delta',
  'reasoning-delta',
  'partial-output',
  'source',
  'tool-call',
  'tool-result',
  'tool-approval-request',
  'step-reset',
  'step-finish',
]

const definitionFields: readonly string[] = [
  'name',
  'description',
  'context',
  'output',
  'instructions',
  'tools',
  'messages',
  'history',
  'middleware',
  'model',
  'maxSteps',
  'maxTokens',
  'temperature',
  'topP',
  'reasoning',
  'promptCache',
  'timeoutMs',
  'retries',
  'budget',
  'providerOptions',
  'withoutBroadcasting',
] satisfies (keyof AgentDefinition)[]

export function checkDefinition(definition: AgentDefinition): void {
  const unknown = Object.keys(definition).find((key) => !definitionFields.includes(key))
  if (unknown)
    throw new AiError('config', `An agent has no setting "${unknown}". It has: ${definitionFields.join(', ')}.`)
  checkSettings(definition)
}

export function checkSettings(settings: AgentSettings): void {
  const hidden = settings.withoutBroadcasting
  // A misspelt type would hide nothing.
  if (
    hidden != null &&
    !(Array.isArray(hidden) && (hidden as typeof hideable).every((type) => hideable.includes(type)))
  ) {
    throw new AiError('config', `withoutBroadcasting must list only these event types: ${hideable.join(', ')}.`)
  }
  const { tools } = settings
  if (tools != null && typeof tools !== 'function' && !Array.isArray(tools)) {
    throw new AiError('config', 'tools must be a list, as in tools: [weather], or a function that gives one.')
  }
  const { maxSteps, maxTokens, retries, history, timeoutMs, temperature, topP, budget } = settings
  checkNumbers({ maxSteps, maxTokens }, { atLeast: 1, whole: true })
  checkNumbers({ timeoutMs }, { atLeast: 1 })
  checkNumbers({ retries, 'history.maxTurns': history?.maxTurns }, { atLeast: 0, whole: true })
  checkNumbers({ temperature, topP, 'budget.tokens': budget?.tokens, 'budget.cost': budget?.cost }, { atLeast: 0 })
}

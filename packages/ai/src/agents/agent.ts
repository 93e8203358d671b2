import type { SubAgent } from '@troupe/core'
import type { Providers } from '../config.ts'
import type { Decisions } from '../conversations/decisions.ts'
import { startRun } from '../loop/start-run.ts'
import type { Runtime } from '../runtime.ts'
import { type StreamedRun, streamRun } from '../streaming/streamed-run.ts'
import { type AgentInternals, internals } from './internals.ts'
import type { AgentResponse, CompleteResponse, RememberedResponse } from './response.ts'
import {
  type AgentDefinition,
  type AgentSettings,
  type CallExtras,
  checkSettings,
  type Remembering,
  type RunOptions,
  type StreamExtras,
} from './settings.ts'

export type ContextOption<ContextInput> = undefined extends ContextInput
  ? { context?: ContextInput }
  : { context: ContextInput }

export type CallOptions<
  ContextInput = unknown,
  Context = ContextInput,
  P extends Providers = Providers,
> = AgentSettings<ContextInput, Context, P> & CallExtras & ContextOption<ContextInput>

type Unremembered = { [Key in keyof Remembering]?: undefined }

/** The options can be left out unless the agent needs a context. */
export type OptionalUnless<ContextInput, Options> = undefined extends ContextInput
  ? [options?: Options]
  : [options: Options]

/** Holds no state, so one agent serves all users at once. */
export interface Agent<
  ContextInput = unknown,
  Output = unknown,
  Context = ContextInput,
  P extends Providers = Providers,
> extends SubAgent<ContextInput> {
  /** Answers a prompt, or carries on a paused turn with decisions. */
  prompt(
    input: string | Decisions,
    options: CallOptions<ContextInput, Context, P> & Remembering,
  ): Promise<RememberedResponse<Output>>
  prompt(
    text: string,
    ...options: OptionalUnless<ContextInput, CallOptions<ContextInput, Context, P> & Unremembered>
  ): Promise<CompleteResponse<Output>>
  prompt(
    input: string | Decisions,
    options: CallOptions<ContextInput, Context, P> & Partial<Remembering>,
  ): Promise<AgentResponse<Output>>

  /** The same run, with its events as they happen. It starts at once. */
  stream(
    input: string | Decisions,
    options: CallOptions<ContextInput, Context, P> & StreamExtras & Remembering,
  ): StreamedRun<RememberedResponse<Output>, Output>
  stream(
    text: string,
    ...options: OptionalUnless<ContextInput, CallOptions<ContextInput, Context, P> & StreamExtras & Unremembered>
  ): StreamedRun<CompleteResponse<Output>, Output>
  stream(
    input: string | Decisions,
    options: CallOptions<ContextInput, Context, P> & StreamExtras & Partial<Remembering>,
  ): StreamedRun<AgentResponse<Output>, Output>

  /** Carries on a turn that crashed, failed or was cancelled. A finished or paused one is returned without a request. */
  resume(
    options: CallOptions<ContextInput, Context, P> &
      Pick<Remembering, 'participant' | 'conversationId' | 'continueLast'>,
  ): Promise<RememberedResponse<Output>>
}

export function createAgent(runtime: Runtime, definition: AgentDefinition): Agent {
  checkSettings(definition)
  const agent: AgentInternals = { runtime, definition }
  const inputOf = (input: string | Decisions) =>
    typeof input === 'string'
      ? ({ kind: 'prompt', text: input } as const)
      : ({ kind: 'decisions', decisions: input } as const)

  // The overloads only narrow the types of these.
  return {
    kind: 'agent',
    name: definition.name,
    [internals]: agent,
    prompt: (input: string | Decisions, options: RunOptions = {}) => startRun(agent, inputOf(input), options).response,
    stream: (input: string | Decisions, options: RunOptions = {}) => streamRun(agent, inputOf(input), options),
    resume: (options: RunOptions) => startRun(agent, { kind: 'resume' }, options).response,
  } as Agent
}

import {
  AiError,
  type FilePart,
  type MaybePromise,
  type Participant,
  type RunEvent,
  type Schema,
  type SubAgentOrigin,
} from '@troupe/core'
import type { AgentInternals } from '../agents/internals.ts'
import type { Middleware } from '../agents/middleware.ts'
import { checkSettings, type PerRun, type RunOptions, type RunScope } from '../agents/settings.ts'
import type { AgentRunIds } from '../lifecycle.ts'
import type { Runtime } from '../runtime.ts'
import { validate } from '../schemas/validate.ts'
import { overlay } from '../settings-checks.ts'

/** One agent at work: the one that was called, or a sub-agent within its run. */
export interface Run {
  runtime: Runtime
  agent: AgentInternals['definition']
  /** The agent's settings under the call's. */
  settings: RunOptions
  middleware: readonly Middleware[]
  ids: AgentRunIds
  participant: Participant | undefined
  /** As the caller gave it. Each schema parses this, so no transform is applied twice. */
  rawContext: unknown
  context: unknown
  signal: AbortSignal
  /** Set for a streamed run. */
  emit: ((event: RunEvent) => void) | undefined
  /** Whether somebody could come back with decisions. */
  canPause: boolean
  warnings: Set<string>
  /** Disk files, read once for all steps. */
  diskFiles: Map<string, Promise<FilePart>>
  /** Set for a sub-agent. */
  within?: { parent: Run; depth: number; origin: Required<SubAgentOrigin> }
}

export function settle(
  { runtime, definition }: AgentInternals,
  options: RunOptions,
): Pick<Run, 'runtime' | 'agent' | 'settings' | 'middleware'> {
  checkSettings(options)
  const settings = overlay(definition, options) as RunOptions
  if (definition.providerOptions && options.providerOptions) {
    const merged = Object.entries(options.providerOptions).map(([name, wire]) => [
      name,
      { ...definition.providerOptions?.[name], ...wire },
    ])
    settings.providerOptions = { ...definition.providerOptions, ...(Object.fromEntries(merged) as object) }
  }
  return {
    runtime,
    agent: definition,
    settings,
    middleware: [...(runtime.config.middleware ?? []), ...(settings.middleware ?? [])],
  }
}

export async function parseContext(schema: Schema, rawContext: unknown, owner: string): Promise<unknown> {
  const validation = await validate(schema, rawContext)
  if (validation.problem === undefined) return validation.value
  const problem =
    rawContext === undefined ? 'None was given. It is not stored, so every call needs it.' : validation.problem
  throw new AiError('invalid-request', `The context does not fit the schema of ${owner}. ${problem}`)
}

/** What all middleware is told of the run. */
export const scopeOf = ({ ids, context, participant, signal }: Run) => ({ ...ids, context, participant, signal })

export function valueFor<Value>(
  run: Run,
  setting: PerRun<Value, unknown> | undefined,
  prompt: string,
): MaybePromise<Value | undefined> {
  if (typeof setting !== 'function') return setting
  return new Promise((resolve) => resolve((setting as (run: RunScope) => Value)({ ...scopeOf(run), prompt })))
}

import type { Participant } from './contracts/conversation-store.ts'
import { AiError } from './errors.ts'
import type { Attachment } from './file.ts'
import type { MaybePromise } from './json.ts'
import type { InputOf, OutputOf, Schema } from './schema.ts'

/** What a tool knows of the run that calls it. */
export interface ToolScope<Context = unknown> {
  context: Context
  /** Aborted when the run ends or the tool's time is up. */
  signal: AbortSignal
  /** Unique to this call, and the same in every process that takes it up. */
  idempotencyKey: string
  callId: string
  runId: string
  participant?: Participant
  conversationId?: string
}

/** `true` or a reason pauses the run for a person's decision; `false`, `''` or nothing lets the call run. */
export type ApprovalVerdict = boolean | string | null | undefined

export type ApprovalRule<Input, Context> =
  | ApprovalVerdict
  | ((input: Input, scope: { context: Context }) => MaybePromise<ApprovalVerdict>)

export interface ToolSettings<Input, Output, Context> {
  /** Letters, digits, `_` and `-`, beginning with a letter or `_`; 64 at most. */
  name: string
  description: string
  needsApproval?: ApprovalRule<Input, Context>
  /** Lets a call that a crash interrupted run again, with the same `idempotencyKey`. */
  idempotent?: boolean
  /** Default 10 minutes. */
  timeoutMs?: number
  execute: (input: Input, scope: ToolScope<Context>) => MaybePromise<Output>
}

/** Makes it a compile error to give a tool to an agent whose context lacks what the tool needs. Never set. */
interface Needs<Context> {
  readonly '~needs'?: (context: Context) => void
}

export interface Tool<Input = never, Output = unknown, Context = never, Needed = unknown>
  extends ToolSettings<Input, Output, Context>, Needs<Needed> {
  readonly kind: 'function'
  input?: Schema
  context?: Schema
}

/** An agent, as another agent's tool. */
export interface SubAgent<Needed = unknown> extends Needs<Needed> {
  readonly kind: 'agent'
  readonly name: string | undefined
  needsApproval?: ApprovalVerdict
}

const toolFields = ['name', 'description', 'input', 'context', 'execute', 'needsApproval', 'idempotent', 'timeoutMs']

/**
 * Defines a tool. `execute` runs only on input that passed `input`, and at most once for each call.
 *
 * @example
 * tool({ name: 'add', description: 'Add.', input: z.object({ a: z.number() }), execute: ({ a }) => a + 1 })
 */
export function tool<Output, Input extends Schema = Schema, Context extends Schema = Schema>(
  definition: { input?: Input; context?: Context } & ToolSettings<OutputOf<Input>, Output, OutputOf<Context>>,
): Tool<OutputOf<Input>, Output, OutputOf<Context>, InputOf<Context>> {
  // Without types, a misspelt `input` or `needsApproval` would let the tool run unchecked.
  const unknown = Object.keys(definition).find((key) => key !== 'kind' && !toolFields.includes(key))
  if (unknown) throw new AiError('config', `A tool has no "${unknown}". Its fields are: ${toolFields.join(', ')}.`)
  return { ...definition, kind: 'function' }
}

type Gateable = Tool<never, unknown, never, never> | SubAgent<never>

/** A copy of the tool that always asks first. */
export function requireApproval<T extends Gateable>(gated: T, reason?: string): T {
  return { ...gated, needsApproval: reason || true }
}

/** A copy of the tool that never asks. A sub-agent's own tools keep their rules. */
export function withoutApproval<T extends Gateable>(trusted: T): T {
  return { ...trusted, needsApproval: false }
}

const filesBrand = Symbol.for('troupe.withFiles')

export interface OutputWithFiles<Output = unknown> {
  output: Output
  files: Attachment[]
}

/** Returned by a tool to show the model images or documents beside its result. */
export function withFiles<Output>(output: Output, files: Attachment[]): OutputWithFiles<Output> {
  return Object.assign({ output, files }, { [filesBrand]: true })
}

export function hasFiles(result: unknown): result is OutputWithFiles {
  return typeof result === 'object' && result !== null && filesBrand in result
}

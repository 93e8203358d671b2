import { fromBase64, toBase64 } from '@exodus/bytes/base64.js'
import { AiError, type ErrorCode, type Media, type OutwardEvent, type Schema } from '@troupe/core'
import type { JobKind } from '../api/lifecycle-events.ts'
import type { ImageResponse, SpeakResponse } from '../api/operation-responses.ts'
import type { AgentResponse } from '../api/response.ts'
import { storable, storableImages } from '../operations/media.ts'
import { withPlugin } from '../runtime/plugins.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { StructuredOutput } from '../schemas/structured-output.ts'
import { errorEvent } from '../support/error-event.ts'
import { notJsonAt } from '../support/json.ts'
import { closingEvents } from '../transcript/turn-events.ts'
import type { QueuedResponse } from './job.ts'
import { checkVersion, jobVersion } from './payload.ts'

interface StoredError extends Pick<
  AiError,
  'message' | 'retryable' | 'provider' | 'status' | 'text' | 'conversationId'
> {
  code: ErrorCode | 'internal'
}

/** How a job ended. It is saved before anyone is told, so a later delivery only does the telling. */
export interface Outcome {
  version: number
  /** The delivery that reached it. */
  attempt: number
  response?: object
  /** The output was no JSON after its schema's transforms, and is to be read from the text again. */
  rereadOutput?: boolean
  error?: StoredError
  /** Its last event has been broadcast. */
  announced?: boolean
}

/** All that is saved with a job. */
export interface Progress {
  outcome?: Outcome
  /** It has written to its conversation. */
  begun?: boolean
  /** How long workers that could not go on with it have left it for others, since the attempt before this one. */
  left?: { attempt: number; ms: number }
}

/** Format 1 takes whatever does not say `begun` for an outcome, so a note that says neither has a number of its own. */
const noteVersion = 2

interface StoredMedia {
  base64: string
  mediaType: string
}

const packMedia = ({ bytes, mediaType }: Media): StoredMedia => ({ base64: toBase64(bytes), mediaType })
const unpackMedia = ({ base64, mediaType }: StoredMedia): Media => ({ bytes: fromBase64(base64), mediaType })

export function success(kind: JobKind, response: object, attempt: number): Outcome {
  const outcome = { version: jobVersion, attempt }
  if (kind === 'image') {
    return { ...outcome, response: { ...response, images: (response as ImageResponse).images.map(packMedia) } }
  }
  if (kind === 'speak') {
    return { ...outcome, response: { ...response, bytes: undefined, ...packMedia(response as SpeakResponse) } }
  }
  const { output } = response as AgentResponse
  if (output === undefined || !notJsonAt(output, 'output')) return { ...outcome, response }
  return { ...outcome, response: { ...response, output: undefined }, rereadOutput: true }
}

/** The cause stays behind: it may hold anything, and the queue keeps outcomes in the clear. */
export function failure(thrown: unknown, attempt: number): Outcome {
  const { message, retryable, provider, status, text, conversationId } =
    thrown instanceof AiError
      ? thrown
      : new AiError('config', `The application's own code failed during the job. ${String(thrown)}`)
  const { code } = errorEvent(thrown)
  return { version: jobVersion, attempt, error: { code, message, retryable, provider, status, text, conversationId } }
}

export const jobCancelled = () => new AiError('cancelled', 'The job was cancelled.')

export function errorOf({ code, message, conversationId, ...details }: StoredError, cause?: unknown): AiError {
  if (cause instanceof AiError) return cause
  return Object.assign(new AiError(code === 'internal' ? 'config' : code, message, { ...details, cause }), {
    conversationId,
  })
}

export async function responseOf(
  runtime: Runtime,
  kind: JobKind,
  { response, rereadOutput }: Outcome,
  output: Schema | undefined,
): Promise<unknown> {
  if (kind === 'image') {
    const { images } = response as { images: StoredMedia[] }
    return { ...response, ...storableImages(runtime, images.map(unpackMedia)) }
  }
  if (kind === 'speak') {
    const { base64, ...rest } = response as StoredMedia
    return { ...rest, ...storable(runtime, unpackMedia({ ...rest, base64 })) }
  }
  if (kind !== 'agent') return response
  const fields = agentResponse(response)
  if (!rereadOutput || !output) return fields
  const read = await new StructuredOutput(output).read(fields.text, runtime.limits.jsonDepth)
  if (read.problem === undefined) return { ...fields, output: read.value }
  throw new AiError('invalid-output', `The job's reply does not fit the output schema. ${read.problem}`, {
    text: fields.text,
  })
}

function agentResponse(saved: object | undefined): QueuedResponse {
  // An outcome of format 1 lacks these two lists.
  const { toMessages: _method, ...fields } = { files: [], pendingInputs: [], toMessages: undefined, ...saved }
  return fields as unknown as QueuedResponse
}

export function lastEventsOf({ response, error }: Outcome): OutwardEvent[] {
  return error
    ? [errorEvent(error.code === 'internal' ? undefined : errorOf(error))]
    : closingEvents(agentResponse(response))
}

export function saveProgress({ config }: Runtime, id: string, { outcome, begun, left }: Progress): Promise<void> {
  const saved = outcome ? { ...outcome, left } : { version: begun ? jobVersion : noteVersion, begun, left }
  return withPlugin(config, 'queue', (queue) => queue.saveOutcome(id, JSON.stringify(saved)))
}

export async function loadProgress({ config }: Runtime, id: string): Promise<Progress> {
  const text = await withPlugin(config, 'queue', (queue) => queue.outcome(id))
  if (text === undefined) return {}
  const { begun, left, ...outcome } = JSON.parse(text) as Outcome & Omit<Progress, 'outcome'>
  if (begun || outcome.version === noteVersion) return { begun, left }
  checkVersion(outcome)
  return { outcome, left }
}

export const loadOutcome = async (runtime: Runtime, id: string) => (await loadProgress(runtime, id)).outcome

import {
  AiError,
  type Attachment,
  type Capability,
  type ConversationKey,
  type Json,
  type JsonObject,
} from '@troupe/core'
import type { AgentInternals } from '../agents/internals.ts'
import { checkSettings, type RunOptions } from '../agents/settings.ts'
import { checkChannel } from '../broadcasting/channel-outbox.ts'
import { createConversations } from '../conversations/conversations.ts'
import { checkDecisions, type Decisions, pinDecisions } from '../conversations/decisions.ts'
import { findConversation } from '../conversations/find-conversation.ts'
import { leaseMsOf } from '../conversations/held-lease.ts'
import { withStore } from '../conversations/store-access.ts'
import { readAttachments } from '../files/attachments.ts'
import { parseContext } from '../loop/run.ts'
import { checkText } from '../media/operate.ts'
import type { EmbedInput } from '../media/options.ts'
import { resolveModels } from '../models/resolve-models.ts'
import { pluginOf, withPlugin } from '../plugins.ts'
import type { Runtime } from '../runtime.ts'
import { validate } from '../schemas/validate.ts'
import type { DefinedHandler } from './handler.ts'
import { jobResult } from './job-result.ts'
import type { Job, JobKind, MediaKind } from './job.ts'
import { notJsonAt } from './not-json.ts'
import { jobVersion, type Payload } from './payload.ts'
import { hasOwnTools } from './run-agent-job.ts'

export type EnqueueOptions = RunOptions & {
  handler?: DefinedHandler
  data?: unknown
  channel?: string
  parentRunId?: string
}

const shared = ['model', 'timeoutMs', 'retries', 'providerOptions', 'context', 'parentRunId', 'handler', 'data']

/** Only what is named here can enter a payload. */
const optionNames: Record<JobKind, string[]> = {
  agent: [
    'attachments',
    'channel',
    'instructions',
    'messages',
    'history',
    'maxSteps',
    'budget',
    'withoutBroadcasting',
    'maxTokens',
    'temperature',
    'topP',
    'reasoning',
    'promptCache',
    'resets',
    'participant',
    'conversationId',
    'continueLast',
    'create',
    'messageId',
  ],
  image: ['aspect', 'quality', 'attachments'],
  speak: ['voice', 'instructions'],
  transcribe: ['language', 'diarize'],
  embed: ['dimensions', 'purpose', 'cache', 'concurrency'],
}

const capabilities: Record<JobKind, Capability> = {
  agent: 'text',
  image: 'image',
  speak: 'speech',
  transcribe: 'transcription',
  embed: 'embeddings',
}

const readFiles = (runtime: Runtime, files: readonly Attachment[]) =>
  readAttachments(runtime, files, new AbortController().signal)

export async function queueRun(
  { runtime, definition }: AgentInternals,
  given: string | Decisions,
  options: EnqueueOptions = {},
): Promise<Job & { conversationId?: string }> {
  const agent = definition.name
  if (!agent) throw new AiError('config', 'An agent needs a name to be queued, by which workers find it.')
  checkOptions(runtime, 'agent', { ...options, model: options.model ?? definition.model })
  const input = typeof given === 'string' ? given : checkDecisions(given, runtime.limits.jsonDepth)
  if (typeof input === 'string' && !options.attachments?.length) checkText('The prompt', input)
  if (definition.context) await parseContext(definition.context, options.context, 'the agent')
  const participant = options.participant ?? undefined
  if (participant || hasOwnTools(definition)) await withStore(runtime, async () => {})

  // Settled now, so that every delivery of the job finds the same conversation.
  const place = await findConversation(
    { runtime, agent: definition, settings: options, participant },
    typeof input === 'string' ? { kind: 'prompt', text: input } : { kind: 'decisions', decisions: input },
    undefined,
  )
  const remembering = place && {
    participant: {
      type: place.key.owner.type,
      id: Number.isSafeInteger(participant!.id) ? participant!.id : place.key.owner.id,
    },
    conversationId: place.key.id,
    create: undefined,
    continueLast: undefined,
  }
  async function readInput() {
    if (typeof input === 'string' || !input.remaining) return input
    return pinDecisions(await createConversations(runtime).pendingApprovals(remembering!), input)
  }
  const id = await enqueue(
    runtime,
    { kind: 'agent', agent, given },
    { ...options, ...remembering },
    {
      readInput,
      beforePush: async () => place?.mayCreate && createEmpty(runtime, place.key, agent),
    },
  )
  const job = { id, kind: 'agent', output: definition.output } as const
  return { id, conversationId: place?.key.id, result: ({ signal } = {}) => jobResult(runtime, job, signal) }
}

export async function queueMedia(
  runtime: Runtime,
  kind: MediaKind,
  given: EmbedInput | readonly EmbedInput[],
  options: EnqueueOptions = {},
): Promise<Job> {
  checkOptions(runtime, kind, options)
  const pack = async (each: EmbedInput) => (typeof each === 'string' ? each : (await readFiles(runtime, [each]))[0]!)
  async function readInput() {
    if (kind === 'embed') return Promise.all([given].flat().map(pack))
    return kind === 'transcribe' ? (await readFiles(runtime, [given as Attachment]))[0]! : checkText('The text', given)
  }
  const id = await enqueue(runtime, { kind, given }, options, { readInput })
  return { id, result: ({ signal } = {}) => jobResult(runtime, { id, kind }, signal) }
}

/**
 * A worker never creates a conversation: it would bring back one that was deleted, and run its tools again. The title
 * waits for the worker, since middleware may yet redact the prompt.
 */
async function createEmpty(runtime: Runtime, key: ConversationKey, agent: string): Promise<void> {
  const lease = { key, token: crypto.randomUUID(), ms: leaseMsOf(runtime.config) }
  await withStore(runtime, async (store) => {
    if (await store.get(key)) return
    if ((await store.acquire(lease, { agent, title: '' })) !== 'busy') await store.write(lease, { release: true })
  })
}

function checkOptions(runtime: Runtime, kind: JobKind, options: EnqueueOptions): void {
  pluginOf(runtime.config, 'queue')
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || shared.includes(name) || optionNames[kind].includes(name)) continue
    const advice = kind === 'agent' ? ' Tools and middleware belong on the agent.' : ''
    throw new AiError('config', `The option ${name} cannot be queued: a job takes only JSON settings.${advice}`)
  }
  checkSettings(options)
  resolveModels(runtime.config, capabilities[kind], options.model)
  if (options.channel !== undefined) checkChannel(runtime, options.channel)
}

async function checkHandler({ kind, agent }: Pick<Payload, 'kind' | 'agent'>, { handler, data }: EnqueueOptions) {
  if (!handler) {
    if (data !== undefined) throw new AiError('config', 'data is for a handler. Pass one, or use context.')
    return
  }
  if (handler.kind !== kind || handler.agent !== agent) {
    throw new AiError(
      'config',
      `handler must be made by ${agent ? `the agent "${agent}", with its ` : `ai.${kind}.`}handler().`,
    )
  }
  const { problem } = handler.definition.data ? await validate(handler.definition.data, data) : {}
  if (problem === undefined) return
  throw new AiError('invalid-request', `data does not fit the schema of the handler "${handler.name}". ${problem}`)
}

async function enqueue(
  runtime: Runtime,
  { kind, agent, given }: Pick<Payload, 'kind' | 'agent'> & { given: unknown },
  options: EnqueueOptions,
  { readInput, beforePush }: { readInput: () => Promise<Payload['input']>; beforePush?: () => Promise<unknown> },
): Promise<string> {
  const { handler, data, channel, attachments, parentRunId, ...settings } = options
  for (const [name, value] of Object.entries({ ...settings, data })) {
    const path = value !== undefined && notJsonAt(value, name)
    if (path) throw new AiError('config', `${path} is not plain JSON, so it cannot be queued.`)
  }
  await checkHandler({ kind, agent }, options)

  const id = crypto.randomUUID()
  const subject = { runId: id, parentRunId, kind, agent, input: given, options, metadata: {} }
  runtime.lifecycle.emit('queue.started', subject)
  try {
    const payload: Payload = {
      version: jobVersion,
      kind,
      agent,
      input: await readInput(),
      options: settings as JsonObject,
      attachments: attachments && (await readFiles(runtime, attachments)),
      channel,
      handler: handler?.name,
      data: data as Json,
      metadata: subject.metadata,
    }
    await beforePush?.()
    await withPlugin(runtime.config, 'queue', (queue) => queue.push({ id, payload: JSON.stringify(payload) }))
  } catch (error) {
    runtime.lifecycle.emit('queue.failed', { ...subject, error })
    throw error
  }
  runtime.lifecycle.emit('queue.finished', subject)
  return id
}

import {
  AiError,
  type Attachment,
  type Json,
  type MetadataValue,
  type PendingApproval,
  type PendingInput,
  type ToolCall,
  type VectorStoreInfo,
} from '@troupe/core'
import type { AgentRunIds, RunIds, StepReply, StepRequest } from './middleware.ts'
import type {
  CreateVectorStoreOptions,
  EmbedInput,
  EmbedOptions,
  ImageOptions,
  SpeakOptions,
  TranscribeOptions,
} from './operation-options.ts'
import type {
  EmbedResponse,
  ImageResponse,
  OperationResponse,
  RerankResponse,
  SpeakResponse,
  StoredFile,
  SummarizeResponse,
  TranscribeResponse,
  VectorDocument,
} from './operation-responses.ts'
import type { AgentResponse, Decision, Step } from './response.ts'

interface Call<Input, Response = OperationResponse> {
  input: Input
  response: Response
}

/** What listeners are told of each operation. A plugin adds its own by augmenting this interface. */
export interface Operations {
  image: Call<{ prompt: string } & Pick<ImageOptions, 'aspect' | 'quality' | 'attachments'>, ImageResponse>
  speak: Call<{ text: string } & Pick<SpeakOptions, 'voice' | 'instructions'>, SpeakResponse>
  transcribe: Call<{ audio: Attachment } & Pick<TranscribeOptions, 'language' | 'diarize'>, TranscribeResponse>
  embed: Call<{ inputs: readonly EmbedInput[] } & Pick<EmbedOptions, 'dimensions' | 'purpose'>, EmbedResponse>
  rerank: Call<{ query: string; documents: readonly unknown[]; limit?: number }, RerankResponse>
  summarize: Call<{ text: string; sentences: number }, SummarizeResponse>
  'files.put': Call<{ file: Attachment }, StoredFile>
  'files.get': Call<{ id: string }, StoredFile>
  'files.delete': Call<{ id: string }>
  'vectorStores.create': Call<
    { name: string } & Pick<CreateVectorStoreOptions, 'description' | 'expiresAfterIdleDays'>,
    OperationResponse & VectorStoreInfo
  >
  'vectorStores.get': Call<{ storeId: string }, OperationResponse & VectorStoreInfo>
  'vectorStores.delete': Call<{ storeId: string }>
  'vectorStores.add': Call<
    { storeId: string; file: string | Attachment; metadata?: Record<string, MetadataValue> },
    OperationResponse & VectorDocument
  >
  'vectorStores.remove': Call<{ storeId: string; documentId: string }>
}

interface Subject<Input> extends RunIds {
  /** The first of the failover list. The response says who answered. */
  provider: string
  model: string
  context: unknown
  input: Input
}

type PhasesOf<Name extends keyof Operations> = Phases<
  Name,
  Subject<Operations[Name]['input']>,
  { response: Operations[Name]['response'] }
>

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never

type OperationEvents = AllOf<{ [Name in keyof Operations]: PhasesOf<Name> }[keyof Operations]>

export type JobKind = 'agent' | 'image' | 'speak' | 'transcribe' | 'embed'

interface JobSubject extends RunIds {
  kind: JobKind
  agent: string | undefined
  /** Travels with the job. A `queue.started` listener may add to it, as a tracer adds its context. */
  metadata: Record<string, string>
}

/** `queue` is putting a job on the queue, and `job` one delivery of it to a worker. Their `runId` is the job's id. */
type JobEvents = Phases<'queue', JobSubject & { input: unknown; options: object }, unknown> &
  Phases<'job', JobSubject & { attempt: number }, unknown> & { 'job.failed': { willRetry: boolean } }

/** The three events of one piece of work. Each `started` is followed by one `finished` or one `failed`. */
type Phases<Name extends string, Subject, Result> = Record<`${Name}.started`, Subject> &
  Record<`${Name}.finished`, Subject & Result> &
  Record<`${Name}.failed`, Subject & { error: unknown }>

export type LifecycleEvents = Phases<'run', AgentRunIds & { context: unknown }, { response: AgentResponse }> &
  Phases<'step', AgentRunIds & { index: number }, { step: Step }> &
  Phases<'tool', AgentRunIds & { call: ToolCall }, { output: Json }> &
  OperationEvents &
  JobEvents & {
    /** A streamed reply has begun to arrive. It comes again for each attempt that gets as far. */
    'request.firstOutput': AgentRunIds
    failover: RunIds & { from: string; to: string; error: AiError }
    /** An event of a run could not be sent. The run goes on. */
    'broadcast.failed': RunIds & { channel: string; error: AiError }
    'runLog.failed': RunIds & { error: AiError }
    'approval.requested': AgentRunIds & { approval: PendingApproval }
    /** `superseded`: nobody decided, but a new prompt closed the call as not run. */
    'approval.resolved': AgentRunIds & { approval: PendingApproval; decision: Decision; superseded?: true }
    'input.requested': AgentRunIds & { request: PendingInput }
    'input.resolved': AgentRunIds & { request: PendingInput; decision: Decision; superseded?: true }
    /** What a tool or middleware gave to `emit`, also in a run that is not streamed. */
    data: AgentRunIds & { name: string; data: Json; id?: string }
  }

export type Listener<Name extends keyof LifecycleEvents> = (event: LifecycleEvents[Name]) => unknown

/** The work that `ai.around` can wrap: what a wrapper is told of each, and what comes of it. */
export type Wrappable = {
  [Name in keyof Operations]: { subject: LifecycleEvents[`${Name}.started`]; result: Operations[Name]['response'] }
} & {
  /** A step's model request as middleware has left it, with its retries and failover. `provider` is asked first. */
  request: {
    subject: AgentRunIds & { provider: string; model: string; request: StepRequest; stream: boolean }
    result: StepReply
  }
  /** One delivery to a worker. Its events tell how it went. */
  job: { subject: LifecycleEvents['job.started']; result: unknown }
}

/** Must call `next` once, and give what that gives. */
export type Wrapper<Name extends keyof Wrappable> = <Result extends Wrappable[Name]['result']>(
  subject: Wrappable[Name]['subject'],
  next: () => Promise<Result>,
) => Promise<Result>

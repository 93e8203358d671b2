import type { Attachment, MetadataValue, VectorStoreInfo } from '@troupe/core'
import type { Phases, RunIds } from '../lifecycle.ts'
import type {
  CreateVectorStoreOptions,
  EmbedInput,
  EmbedOptions,
  ImageOptions,
  SpeakOptions,
  TranscribeOptions,
} from './options.ts'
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
} from './responses.ts'

interface Call<Input, Response = OperationResponse> {
  input: Input
  response: Response
}

/** What listeners are told of each operation. */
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

export type OperationEvents = AllOf<{ [Name in keyof Operations]: PhasesOf<Name> }[keyof Operations]>

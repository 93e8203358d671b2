import type { Attachment } from '@troupe/core'
import type { Providers } from '../config.ts'
import { handlerFactory, type HandlerFactory, type HandlerOptions } from '../jobs/handler.ts'
import type { Job, MediaKind, NotQueued } from '../jobs/job.ts'
import { lazy } from '../lazy.ts'
import type { Runtime } from '../runtime.ts'
import type * as operations from './operations.ts'
import type {
  CreateVectorStoreOptions,
  EmbedInput,
  EmbedOptions,
  FileOptions,
  ImageOptions,
  RerankBy,
  RerankOptions,
  SpeakOptions,
  SummarizeOptions,
  TranscribeOptions,
  VectorStoreOptions,
} from './options.ts'
import type {
  EmbedResponse,
  ImageResponse,
  ProviderRef,
  RerankResponse,
  SpeakResponse,
  StoredFile,
  SummarizeResponse,
  TranscribeResponse,
  VectorStore,
} from './responses.ts'

export interface MediaCall<Input, Options, Response> {
  (input: Input, options?: Options): Promise<Response>
  /** Has a worker make the call. Files are read now. */
  queue<Data = undefined>(
    input: Input,
    options?: Options & NotQueued & HandlerOptions<Response, Data>,
  ): Promise<Job<Response>>
  handler: HandlerFactory<Response>
}

export interface MediaCalls<P extends Providers = Providers> {
  image: MediaCall<string, ImageOptions<P>, ImageResponse>
  speak: MediaCall<string, SpeakOptions<P>, SpeakResponse>
  transcribe: MediaCall<Attachment, TranscribeOptions<P>, TranscribeResponse>
  /** Takes any number of inputs, and splits them by the provider's limits. */
  embed: MediaCall<EmbedInput | readonly EmbedInput[], EmbedOptions<P>, EmbedResponse>
  /** Orders documents by how well they answer the query. Any but strings need `by`. */
  rerank<Document>(
    query: string,
    documents: readonly Document[],
    ...options: [Document] extends [string]
      ? [options?: RerankOptions<P> & { by?: (document: Document) => string }]
      : [options: RerankOptions<P> & { by: RerankBy<NoInfer<Document>> }]
  ): Promise<RerankResponse<Document>>
  summarize(text: string, options?: SummarizeOptions<P>): Promise<SummarizeResponse>
  /** Files that a provider holds, to be attached by id. */
  files: {
    put(file: Attachment, options?: FileOptions<P>): Promise<StoredFile>
    get(file: ProviderRef, options?: FileOptions<P>): Promise<StoredFile>
    delete(file: ProviderRef, options?: FileOptions<P>): Promise<void>
  }
  /** Stores that a provider indexes, for `fileSearch`. */
  vectorStores: {
    create(name: string, options?: CreateVectorStoreOptions<P>): Promise<VectorStore<P>>
    get(store: ProviderRef, options?: VectorStoreOptions<P>): Promise<VectorStore<P>>
    /** Leaves the store's files in place. */
    delete(store: ProviderRef, options?: VectorStoreOptions<P>): Promise<void>
  }
}

const loadOperations = lazy(() => import('./operations.ts'))
const loadQueueing = lazy(() => import('../jobs/enqueue.ts'))

type Untyped = (runtime: Runtime, ...rest: unknown[]) => Promise<unknown>

/** The calls are loaded at the first use of one, so that an application with only agents never pays for them. */
export function createMediaCalls(runtime: Runtime): Record<keyof MediaCalls, unknown> {
  const deferred =
    (load: () => Promise<unknown>, ...first: unknown[]) =>
    async (...given: unknown[]) => {
      // The caller may refill its list as soon as this returns.
      const copied = given.map((each) => (Array.isArray(each) ? [...(each as unknown[])] : each))
      return ((await load()) as Untyped)(runtime, ...first, ...copied)
    }
  const call = (name: keyof typeof operations) => deferred(async () => (await loadOperations())[name])
  const queueable = (kind: MediaKind) =>
    Object.assign(call(kind), {
      queue: deferred(async () => (await loadQueueing()).queueMedia, kind),
      handler: handlerFactory(kind),
    })
  return {
    image: queueable('image'),
    speak: queueable('speak'),
    transcribe: queueable('transcribe'),
    embed: queueable('embed'),
    rerank: call('rerank'),
    summarize: call('summarize'),
    files: { put: call('putFile'), get: call('getFile'), delete: call('deleteFile') },
    vectorStores: { create: call('createVectorStore'), get: call('getVectorStore'), delete: call('deleteVectorStore') },
  }
}

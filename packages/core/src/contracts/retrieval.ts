import type { FileData } from '../file.ts'
import type { ModelCall, ModelChoices, ModelResult, WireOptions } from './call.ts'

export interface EmbeddingsRequest<Options = WireOptions> extends ModelCall<Options> {
  /** At least one, and within `batch`. A model that cannot embed a file refuses it as `unsupported`. */
  inputs: (string | FileData)[]
  dimensions?: number
  purpose: 'query' | 'document'
}

export interface EmbeddingsCapability<Options = WireOptions> {
  models: ModelChoices
  /** The most that one request may hold; the caller splits by it. `files` caps the inputs that are files. */
  batch(model: string): { inputs: number; tokens?: number; files?: number }
  /** Where this call's inputs would go, such as a base URL. The cache keeps each server's vectors apart. */
  server?(call: ModelCall<object>): string | Promise<string>
  /** Gives one vector for each input, in their order. Input that is too long is refused, never cut. */
  embed(request: EmbeddingsRequest<Options>): Promise<ModelResult & { embeddings: number[][] }>
}

export interface RerankingRequest<Options = WireOptions> extends ModelCall<Options> {
  query: string
  /** At least one. */
  documents: string[]
  limit?: number
}

export interface RerankingCapability<Options = WireOptions> {
  models: ModelChoices
  /** Gives the best first. */
  rerank(request: RerankingRequest<Options>): Promise<ModelResult & { results: { index: number; score: number }[] }>
}

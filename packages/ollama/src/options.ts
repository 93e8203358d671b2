import type { WireOptions } from '@troupe/core'
import type { ProviderOptions } from '@troupe/provider-kit'

export type OllamaOptions = ProviderOptions<'text' | 'embeddings'>

export interface OllamaEmbeddingsOptions extends WireOptions {
  /** How long the model stays loaded: seconds, or a duration such as `10m`. */
  keep_alive?: string | number
  /** Lets Ollama cut input that does not fit the context. */
  truncate?: boolean
  options?: WireOptions & { num_ctx?: number }
}

export interface OllamaTextOptions extends OllamaEmbeddingsOptions {
  think?: boolean | 'low' | 'medium' | 'high'
  options?: WireOptions & {
    num_ctx?: number
    seed?: number
    top_k?: number
    min_p?: number
    repeat_penalty?: number
    stop?: string[]
  }
}

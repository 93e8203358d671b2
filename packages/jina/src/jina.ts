import type { EmbeddingsRequest, Provider, WireOptions } from '@troupe/core'
import {
  chooseModels,
  connect,
  embeddingsCapability,
  type ProviderOptions,
  rerankingCapability,
  textInputs,
} from '@troupe/provider-kit'

export type JinaOptions = ProviderOptions<'embeddings' | 'reranking'>

export interface JinaEmbeddingsOptions extends WireOptions {
  /** Takes the place of `purpose`, as `text-matching` does. */
  task?: string
  normalized?: boolean
  truncate?: boolean
}

export interface JinaRerankingOptions extends WireOptions {
  return_documents?: boolean
}

/** Jina AI. Reads `JINA_API_KEY` when first used. */
export function jina(options: JinaOptions = {}) {
  const api = connect(options, { name: 'Jina', url: 'https://api.jina.ai/v1', keyVariables: ['JINA_API_KEY'] })
  return {
    name: 'jina',
    embeddings: embeddingsCapability<JinaEmbeddingsOptions>(api, {
      models: chooseModels({ default: 'jina-embeddings-v5-text-small' }, options.models?.embeddings),
      // Jina states no limit. This many keep one request short.
      batch: () => ({ inputs: 256 }),
      body: (request) => ({
        model: request.model,
        input: textInputs(request),
        task: taskOf(request),
        dimensions: request.dimensions,
        truncate: false,
      }),
    }),
    reranking: rerankingCapability<JinaRerankingOptions>(api, {
      models: chooseModels({ default: 'jina-reranker-v3.5' }, options.models?.reranking),
      body: ({ model, query, documents, limit }) => ({
        model,
        query,
        documents,
        top_n: limit,
        return_documents: false,
      }),
    }),
  } satisfies Provider
}

/** Each family has its own names for the two sides of a search. */
function taskOf({ model, purpose }: EmbeddingsRequest<object>): string | undefined {
  const side = purpose === 'query' ? 'query' : 'passage'
  if (model.startsWith('jina-code-embeddings')) return `nl2code.${side}`
  if (model === 'jina-clip-v2') return purpose === 'query' ? 'retrieval.query' : undefined
  return /^jina-(embeddings-v2|clip-v1)/.test(model) ? undefined : `retrieval.${side}`
}

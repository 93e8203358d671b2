import type { EmbeddingsRequest, RerankingRequest } from '@troupe/core'
import { textInputs } from '@troupe/provider-kit'

export const embedBody = (request: EmbeddingsRequest<object>) => ({
  model: request.model,
  texts: textInputs(request),
  input_type: `search_${request.purpose}` as const,
  embedding_types: ['float' as const],
  output_dimension: request.dimensions,
  truncate: 'NONE' as const,
})

const defaultTokensPerDocument = 4096

export function rerankBody({ model, query, documents, limit }: RerankingRequest<object>) {
  // Cohere cuts each document to a number of tokens, and no text has more tokens than bytes.
  const utf8 = new TextEncoder()
  const longest = documents.reduce((most, document) => Math.max(most, utf8.encode(document).length), 0)
  return {
    model,
    query,
    documents,
    top_n: limit,
    max_tokens_per_doc: longest > defaultTokensPerDocument ? longest : undefined,
  }
}

import type { EmbeddingsCapability, EmbeddingsRequest, ModelChoices } from '@troupe/core'
import { checkVectors, type Connection, mergeOptions, textInputs } from '@troupe/provider-kit'
import type { OllamaEmbeddingsOptions } from './options.ts'

export const embedBody = (request: EmbeddingsRequest<object>) => ({
  model: request.model,
  input: textInputs(request),
  dimensions: request.dimensions,
  truncate: false,
})

export function embeddings(api: Connection, models: ModelChoices): EmbeddingsCapability<OllamaEmbeddingsOptions> {
  return {
    models,
    // Ollama has no limit. This many keep one request short on a processor.
    batch: () => ({ inputs: 64 }),
    async embed(request) {
      const json = mergeOptions(embedBody(request), request.providerOptions)
      const reply = await api.json<{ embeddings?: unknown; prompt_eval_count?: number }>(request, {
        path: '/api/embed',
        json,
      })
      return {
        embeddings: checkVectors(api, request, reply.embeddings, reply),
        usage: { inputTokens: reply.prompt_eval_count ?? 0 },
      }
    },
  }
}

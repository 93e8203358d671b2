import type { EmbeddingsCapability, ModelChoices } from '@troupe/core'
import { type Connection, embedOnOllama } from '@troupe/provider-kit'
import type { OllamaEmbeddingsOptions } from './options.ts'

export function embeddings(api: Connection, models: ModelChoices): EmbeddingsCapability<OllamaEmbeddingsOptions> {
  return {
    models,
    // Ollama has no limit. This many keep one request short on a processor.
    batch: () => ({ inputs: 64 }),
    server: (call) => api.urlFor(call),
    embed: (request) => embedOnOllama(api, request),
  }
}

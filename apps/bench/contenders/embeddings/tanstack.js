import { embed } from '@tanstack/ai'
import { createOpenaiEmbedding } from '@tanstack/ai-openai'

export function setUp({ url, key, model }) {
  const adapter = createOpenaiEmbedding(model, key, { baseURL: url })
  return async (input) => (await embed({ adapter, input })).embeddings.map(({ vector }) => vector)
}

import { createOpenAI } from '@ai-sdk/openai'
import { embedMany } from 'ai'

export function setUp({ url, key, model: id }) {
  const model = createOpenAI({ baseURL: url, apiKey: key }).embedding(id)
  return async (values) => (await embedMany({ model, values })).embeddings
}

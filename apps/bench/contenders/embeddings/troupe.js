import { createAi } from '@troupe/ai'
import { openai } from '@troupe/openai'

export function setUp({ url, key, model, encoding }) {
  const ai = createAi({ providers: { mock: openai({ url, key }) } })
  const options = { model: `mock/${model}`, providerOptions: { mock: { encoding_format: encoding } } }
  return async (texts) => (await ai.embed(texts, options)).embeddings
}

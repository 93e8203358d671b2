import { AiError, type EmbeddingsCapability, type EmbeddingsRequest, type ModelChoices } from '@troupe/core'
import { checkVectors, type Connection, mergeOptions, textInputs } from '@troupe/provider-kit'
import { inlineData } from './inline-data.ts'
import type { GeminiEmbeddingsOptions } from './options.ts'
import { modelId, modelName } from './resource-names.ts'
import type { UsageMetadata } from './wire.ts'

type Request = EmbeddingsRequest<GeminiEmbeddingsOptions>

interface EmbeddingsReply {
  embeddings?: ({ values?: number[] } | null)[]
  usageMetadata?: UsageMetadata
}

/** The first model takes the purpose as a field, and later ones as the beginning of the text. */
const firstModel = { id: 'gemini-embedding-001', maxTokens: 2048 }
const taskTypes = { query: 'RETRIEVAL_QUERY', document: 'RETRIEVAL_DOCUMENT' }
const prefixes = { query: 'task: search result | query: ', document: 'title: none | text: ' }

export function embeddings(api: Connection, models: ModelChoices): EmbeddingsCapability<GeminiEmbeddingsOptions> {
  return {
    models,
    batch: () => ({ inputs: 100, files: 6 }),
    async embed(request) {
      const { model, inputs, purpose, dimensions, providerOptions } = request
      const isFirstModel = modelId(model) === firstModel.id
      if (isFirstModel) await refuseLongInputs(api, request)
      const prefix = isFirstModel || providerOptions?.taskType ? '' : prefixes[purpose]
      const requests = inputs.map((input) => {
        const own = {
          model: modelName(model),
          content: { parts: [typeof input === 'string' ? { text: prefix + input } : inlineData(input)] },
          taskType: isFirstModel ? taskTypes[purpose] : undefined,
          outputDimensionality: dimensions,
          embedContentConfig: { autoTruncate: false },
        }
        return mergeOptions(own, providerOptions)
      })
      const path = `/${modelName(model)}:batchEmbedContents`
      const reply = await api.json<EmbeddingsReply>(request, { path, json: { requests } })
      const vectors = Array.isArray(reply.embeddings) && reply.embeddings.map((embedding) => embedding?.values)
      return {
        embeddings: checkVectors(api, request, vectors, reply),
        usage: { inputTokens: reply.usageMetadata?.promptTokenCount ?? 0 },
      }
    },
  }
}

/** The first model cuts long text even when asked not to, so text that could be too long is counted beforehand. */
async function refuseLongInputs(api: Connection, request: Request): Promise<void> {
  const { id, maxTokens } = firstModel
  for (const text of textInputs(request)) {
    if (new TextEncoder().encode(text).length <= maxTokens) continue
    const count = { path: `/${modelName(id)}:countTokens`, json: { contents: [{ parts: [{ text }] }] } }
    const { totalTokens = 0 } = await api.json<{ totalTokens?: number }>(request, count)
    if (totalTokens > maxTokens) {
      throw new AiError(
        'context-overflow',
        `An input has ${totalTokens} tokens, and ${id} takes ${maxTokens}. Split it.`,
      )
    }
  }
}

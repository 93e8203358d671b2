import { AiError, type EmbeddingsRequest, type ModelResult } from '@troupe/core'
import type { LlamaEmbeddingContext } from 'node-llama-cpp'
import { turns } from './turns.ts'

export interface EmbeddingsModel {
  embed(texts: string[], request: EmbeddingsRequest): Promise<ModelResult & { embeddings: number[][] }>
  close(): Promise<void>
}

export function embeddingsModel(context: LlamaEmbeddingContext, mostTokens: number): EmbeddingsModel {
  const queue = turns(context.model)
  const size = context.model.embeddingVectorSize

  function measure(text: string, model: string): number {
    const excerpt = JSON.stringify(text.slice(0, 40))
    if (context.model.tokenize(text).length === 0) {
      throw new AiError('invalid-request', `The input ${excerpt} has no text to embed. Leave it out.`)
    }
    const tokens = context.calculateInputLength(text)
    if (tokens <= mostTokens) return tokens
    throw new AiError(
      'context-overflow',
      `The input that begins ${excerpt} has ${tokens} tokens, and ${model} takes ${mostTokens}. Split it up.`,
      { tokenLimit: mostTokens },
    )
  }

  return {
    embed: (texts, { model, dimensions, signal: given }) =>
      queue.take(given, async (signal) => {
        if (dimensions !== undefined && dimensions !== size) {
          throw new AiError(
            'unsupported',
            `${model} gives ${size} dimensions, not ${dimensions}. Leave out \`dimensions\`.`,
          )
        }
        const inputTokens = texts.reduce((sum, text) => sum + measure(text, model), 0)
        const embeddings: number[][] = []
        for (const text of texts) {
          signal.throwIfAborted()
          const { vector } = await context.getEmbeddingFor(text)
          const length = Math.hypot(...vector) || 1
          embeddings.push(vector.map((value) => value / length))
        }
        return { embeddings, usage: { inputTokens } }
      }),
    close: () => queue.close(),
  }
}

import type { EmbeddingsCapability, FileData } from '@troupe/core'

type BatchLimits = ReturnType<EmbeddingsCapability['batch']>

// What a model may add around each input, such as the tokens that mark its start and end.
const framingTokens = 8
const encoder = new TextEncoder()

/**
 * Splits items, in order, into batches within a provider's limits. No tokenizer makes more tokens of a text than it has
 * bytes, so bytes are counted. An item that is over the limit by itself goes alone, for the provider to judge.
 */
export function splitBatches<Item extends { content: string | FileData }>(
  items: Item[],
  limits: BatchLimits,
): Item[][] {
  const { inputs, tokens = Infinity, files = inputs } = limits
  const tokensOf = (content: string | FileData) =>
    typeof content === 'string' ? encoder.encode(content).length + framingTokens : tokens / files
  const batches: Item[][] = []
  let used = { tokens: 0, files: 0 }
  for (const item of items) {
    const needed = {
      tokens: tokens === Infinity ? 0 : tokensOf(item.content),
      files: typeof item.content === 'string' ? 0 : 1,
    }
    const batch = batches.at(-1)
    used = { tokens: used.tokens + needed.tokens, files: used.files + needed.files }
    if (batch && batch.length < inputs && used.tokens <= tokens && used.files <= files) batch.push(item)
    else {
      batches.push([item])
      used = needed
    }
  }
  return batches
}

import type { Usage } from '@troupe/core'
import type { Price } from '../api/models.ts'

/** What a table of the application's says of a model, under `'provider/model id'` or the id alone. */
export function entryFor<Entry>(
  table: Record<string, Entry> | undefined,
  { provider, model }: { provider: string; model: string },
): Entry | undefined {
  return table && (table[`${provider}/${model}`] ?? (Object.hasOwn(table, model) ? table[model] : undefined))
}

export function completeUsage(counts: Partial<Usage> = {}, price?: Price): Usage {
  const { inputTokens = 0, outputTokens = 0, cachedInputTokens = 0, cacheWriteTokens = 0, reasoningTokens = 0 } = counts
  const usage: Usage = { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens, reasoningTokens }
  if (price) {
    usage.cost =
      ((inputTokens - cachedInputTokens - cacheWriteTokens) * price.input +
        cachedInputTokens * (price.cachedInput ?? price.input) +
        cacheWriteTokens * (price.cacheWrite ?? price.input) +
        outputTokens * (price.output ?? 0)) /
      1_000_000
  }
  return usage
}

export const totalTokens = (usage: Usage) => usage.inputTokens + usage.outputTokens

/** The sum has a cost only if all that used tokens has one: a part would pass for the whole. */
export function sumUsage(usages: Usage[]): Usage {
  const sum = completeUsage()
  let hasUnpriced = false
  for (const usage of usages) {
    sum.inputTokens += usage.inputTokens
    sum.outputTokens += usage.outputTokens
    sum.cachedInputTokens += usage.cachedInputTokens
    sum.cacheWriteTokens += usage.cacheWriteTokens
    sum.reasoningTokens += usage.reasoningTokens
    if (usage.cost !== undefined) sum.cost = (sum.cost ?? 0) + usage.cost
    else if (totalTokens(usage) > 0) hasUnpriced = true
  }
  if (hasUnpriced) delete sum.cost
  return sum
}

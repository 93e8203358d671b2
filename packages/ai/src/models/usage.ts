import { AiError, type ProviderCall, type Usage } from '@troupe/core'
import type { AiConfig } from '../api/config.ts'
import type { Price } from '../api/models.ts'
import { checkPrice } from '../runtime/prices.ts'
import { overlay } from '../support/checks.ts'
import type { Target } from './resolve-models.ts'

/** What a table of the application's says of a model, under `'provider/model id'` or the id alone. */
export function entryFor<Entry>(
  table: Record<string, Entry> | undefined,
  { provider, model }: { provider: string; model: string },
): Entry | undefined {
  return table && (table[`${provider}/${model}`] ?? (Object.hasOwn(table, model) ? table[model] : undefined))
}

/** The price of the model that `call` goes to. Its server is looked up only for a source that is a function. */
export async function priceOf(
  prices: NonNullable<AiConfig['prices']>,
  { provider, model, ability }: Target,
  call: ProviderCall,
): Promise<Price | undefined> {
  for (const source of [prices].flat()) {
    if (typeof source !== 'function') {
      const price = entryFor(source, { provider, model })
      if (price) return price
      continue
    }
    const server = 'server' in ability ? await ability.server?.({ ...call, model }) : undefined
    let price: Price | undefined
    try {
      price = source({ provider, model, server })
    } catch (cause) {
      throw new AiError('config', `A function in prices failed for "${provider}/${model}": ${String(cause)}`, { cause })
    }
    if (!price) continue
    checkPrice(`The price of "${provider}/${model}"`, price)
    return price
  }
  return undefined
}

/** The usage of one request. A sum must not be priced, because it would reach tiers that no request did. */
export function completeUsage(counts: Partial<Usage> = {}, price?: Price): Usage {
  const { inputTokens = 0, outputTokens = 0, cachedInputTokens = 0, cacheWriteTokens = 0, reasoningTokens = 0 } = counts
  const usage: Usage = { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens, reasoningTokens }
  if (counts.cacheWrite1hTokens) usage.cacheWrite1hTokens = counts.cacheWrite1hTokens
  if (price) usage.cost = costOf(usage, price)
  return usage
}

function costOf(usage: Usage, price: Price): number {
  const { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens, cacheWrite1hTokens = 0 } = usage
  const tier = price.tiers
    ?.toSorted((a, b) => a.aboveInputTokens - b.aboveInputTokens)
    .findLast(({ aboveInputTokens }) => inputTokens > aboveInputTokens)
  const { input, output = 0, cachedInput = input, cacheWrite = input, cacheWrite1h = cacheWrite } = overlay(price, tier)
  return (
    ((inputTokens - cachedInputTokens - cacheWriteTokens) * input +
      cachedInputTokens * cachedInput +
      (cacheWriteTokens - cacheWrite1hTokens) * cacheWrite +
      cacheWrite1hTokens * cacheWrite1h +
      outputTokens * output) /
    1_000_000
  )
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
    if (usage.cacheWrite1hTokens) sum.cacheWrite1hTokens = (sum.cacheWrite1hTokens ?? 0) + usage.cacheWrite1hTokens
    sum.reasoningTokens += usage.reasoningTokens
    if (usage.cost !== undefined) sum.cost = (sum.cost ?? 0) + usage.cost
    else if (totalTokens(usage) > 0) hasUnpriced = true
  }
  if (hasUnpriced) delete sum.cost
  return sum
}

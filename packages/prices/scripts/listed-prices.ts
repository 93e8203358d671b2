import type { ListedPrice, ListedRates } from '../src/listed-price.ts'

/** The catalogue writes 0 for a rate that it does not have. */
interface CatalogueRates {
  input: number
  output: number
  cacheRead: number
  cacheWrite: number
}

export interface CatalogueModel {
  id: string
  type: string
  cost: CatalogueRates & { imageOutput?: number; tiers?: (CatalogueRates & { inputTokensAbove: number })[] }
}

/** The text models whose price is known, in the order of their ids. */
export function listedPrices(models: CatalogueModel[]): [string, ListedPrice][] {
  return (
    models
      .filter(({ type, cost }) => type === 'chat' && cost.imageOutput === undefined)
      // A router has no rates either, but costs what the model that it picks does.
      .filter(({ id, cost }) => (cost.input > 0 && cost.output > 0) || id.endsWith(':free'))
      .toSorted((a, b) => (a.id < b.id ? -1 : 1))
      .map(({ id, cost }) => {
        const tiers = cost.tiers?.map((tier) => ({ aboveInputTokens: tier.inputTokensAbove, ...ratesOf(id, tier) }))
        return [id, { ...ratesOf(id, cost), tiers }]
      })
  )
}

function ratesOf(id: string, { input, output, cacheRead, cacheWrite }: CatalogueRates): ListedRates {
  return {
    input,
    output,
    cachedInput: cacheRead || undefined,
    // A rate below that of input is a fee for storage, and not the price of the tokens.
    cacheWrite: cacheWrite > input ? cacheWrite : undefined,
    // The catalogue has no field for this. Anthropic charges twice the rate of input, on every host.
    cacheWrite1h: id.includes('claude') && cacheWrite > 0 ? input * 2 : undefined,
  }
}

import { expect, test } from 'vitest'
import { listedPrices } from '../scripts/listed-prices.ts'

const model = (id, cost, type = 'chat') => ({
  id,
  type,
  cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, ...cost },
})

test('a rate that the catalogue lacks does not become free', () => {
  const models = [
    model('router', {}),
    model('picture', { input: 1, output: 1 }, 'image'),
    model('small:free', {}),
    model('plain', { input: 1, output: 2 }),
    model('stored', { input: 1, output: 2, cacheRead: 0.1, cacheWrite: 0.08 }),
  ]
  expect(Object.fromEntries(listedPrices(models))).toEqual({
    'small:free': { input: 0, output: 0 },
    plain: { input: 1, output: 2 },
    stored: { input: 1, output: 2, cachedInput: 0.1 },
  })
})

test('each tier of Claude has its own rate for an hour', () => {
  const tiers = [{ inputTokensAbove: 10, input: 8, output: 9, cacheRead: 1, cacheWrite: 10 }]
  const [[, price]] = listedPrices([model('claude-x', { input: 4, output: 5, cacheWrite: 5, tiers })])
  expect(price).toMatchObject({ cacheWrite1h: 8, tiers: [{ aboveInputTokens: 10, cacheWrite1h: 16 }] })
})

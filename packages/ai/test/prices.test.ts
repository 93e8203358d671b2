import { expect, test } from 'vitest'
import { call, finish, setUp, spyTool } from './support/scripted.ts'

const using = (usage) => [{ type: 'usage', usage }, finish()]
const costOf = async (usage, prices) =>
  (
    await setUp([['ok', ...using(usage)]], { prices })
      .ai.agent()
      .prompt('x')
  ).usage.cost

const tiers = [
  { aboveInputTokens: 200, input: 9e6 },
  { aboveInputTokens: 100, input: 5e6, output: 20e6, cachedInput: 2e6 },
]
const tiered = { standard: { input: 1e6, output: 10e6, tiers } }

test.each([
  [{ inputTokens: 100, outputTokens: 1 }, 110],
  [{ inputTokens: 101, outputTokens: 1 }, 525],
  [{ inputTokens: 101, cachedInputTokens: 100 }, 205],
  [{ inputTokens: 201, outputTokens: 1 }, 1819],
])('the highest tier that the input passes prices all of %j', async (usage, cost) => {
  expect(await costOf(usage, tiered)).toBe(cost)
})

test('requests that pass a threshold only together stay in the lower tier', async () => {
  const usage = using({ inputTokens: 80, cacheWriteTokens: 2, cacheWrite1hTokens: 1 })
  const { ai } = setUp(
    [
      [call('look', { n: 1 }), ...usage],
      ['ok', ...usage],
    ],
    { prices: tiered },
  )
  const response = await ai.agent({ tools: [spyTool('look')] }).prompt('x')
  expect(response.usage).toMatchObject({ inputTokens: 160, cacheWrite1hTokens: 2, cost: 160 })
})

test('a write that is kept for an hour has a rate of its own', async () => {
  const usage = { inputTokens: 111, cacheWriteTokens: 110, cacheWrite1hTokens: 100 }
  expect(await costOf(usage, { standard: { input: 1e6, cacheWrite: 2e6, cacheWrite1h: 3e6 } })).toBe(321)
  expect(await costOf(usage, { standard: { input: 1e6, cacheWrite: 2e6 } })).toBe(221)
})

test('the first source that knows a model counts', async () => {
  const sources = [
    { other: { input: 1e6 } },
    () => undefined,
    ({ provider }) => provider === 'main' && { input: 2e6 },
    tiered,
  ]
  expect(await costOf({ inputTokens: 1 }, sources)).toBe(2)
  expect(await costOf({ inputTokens: 1 }, sources.slice(0, 2))).toBeUndefined()
})

test.each([
  [{ output: 1 }, 'lacks input'],
  [{ input: Number.NaN }, 'input must be a number'],
  [{ input: 1, cacheRead: 1 }, 'cacheRead'],
  [{ input: 1, tiers: [{ input: 2 }] }, 'lacks aboveInputTokens'],
])('the price %j is refused, in a table and from a function', async (price, words) => {
  expect(() => setUp([], { prices: { standard: price } })).toThrow(words)
  await expect(costOf({}, () => price)).rejects.toMatchObject({
    code: 'config',
    message: expect.stringContaining(words),
  })
})

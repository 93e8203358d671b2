import { expect, test } from 'vitest'
import { filler } from '../src/bill/filler.ts'
import { promptCache } from '../src/bill/prompt-cache.ts'
import { troupe } from '../src/bill/troupe.ts'
import { measure, steps, turns } from '../src/bill/work.ts'

const inputOf = (usage) => usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens

/** The requests of the conversation itself: that for its title has no instructions, and is small. */
const ownRequests = ({ requests }) => requests.filter((usage) => inputOf(usage) > 3000)

function expectPrefixToHold(requests) {
  expect(requests.slice(1).map((usage) => usage.cache_read_input_tokens)).toEqual(requests.slice(0, -1).map(inputOf))
}

test('over 150 turns on Claude, each request reads all of the one before from the cache', async () => {
  const outcome = await measure(turns(150), troupe())
  expect(outcome.ending).toBe('remembers')
  expect(ownRequests(outcome)).toHaveLength(150)
  expectPrefixToHold(ownRequests(outcome))
}, 60_000)

test('the prefix holds across steps of 30 parallel calls', async () => {
  const outcome = await measure(steps(3, { calls: 30, resultBytes: 200 }), troupe())
  expect(outcome.ending).toBe('remembers')
  expect(ownRequests(outcome)).toHaveLength(4)
  expectPrefixToHold(ownRequests(outcome))
})

test('the mock remembers turn 1 through a summary, and not when history is dropped', async () => {
  const endingWith = async (compact) =>
    (await measure(turns(40), troupe({ history: { maxTokens: 9000, compact } }))).ending
  expect([await endingWith(true), await endingWith(false)]).toEqual(['remembers', 'forgets'])
}, 60_000)

const request = (count, length = 8000) => ({
  model: 'm',
  cache_control: {},
  messages: [
    { role: 'user', content: Array.from({ length: count }, (_, at) => ({ text: filler(at, at ? 40 : length) })) },
  ],
})

test.each([
  ['19 blocks back', request(1), request(20), true],
  ['20 blocks back', request(1), request(21), false],
  ['of under 1,024 tokens', request(1, 4000), request(2, 4000), false],
  ['that has changed', request(1), request(2, 8100), false],
])("the mock's cache, for a prefix %s", (_, first, second, isFound) => {
  const count = promptCache()
  count(first)
  expect(count(second).cache_read_input_tokens > 0).toBe(isFound)
})

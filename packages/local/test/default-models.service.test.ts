// Downloads the default models from huggingface.co into the usual cache, the first time.
import { createAi, tool } from '@troupe/ai'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { z } from 'zod'
import { local } from '../src/index.ts'
import { similarity } from './calls.ts'

const provider = local()
const ai = createAi({ providers: { local: provider } })
beforeAll(() => provider.load())
afterAll(() => provider.close())

const support = ai.agent({
  instructions: "You help a shop's support staff. Be brief.",
  maxTokens: 80,
  tools: [
    tool({
      name: 'look_up_order',
      description: 'Look up an order by its number.',
      input: z.object({ number: z.int() }),
      execute: ({ number }) => ({ number, item: 'Oak table', status: 'shipped, now in Leipzig', total: 189 }),
    }),
  ],
})

test('calls a tool and streams an answer from its result', async () => {
  const run = support.stream('Where is order 1042?')
  const deltas: string[] = []
  for await (const event of run) if (event.type === 'text-delta') deltas.push(event.text)
  const { steps } = await run.response
  expect(steps[0]?.toolCalls).toMatchObject([{ name: 'look_up_order', input: { number: 1042 } }])
  expect(deltas.length).toBeGreaterThan(3)
  expect(deltas.join('')).toContain('Leipzig')
  expect(deltas.join('')).not.toMatch(/[<{]/)
  expect(steps[1]?.usage.cachedInputTokens).toBeGreaterThanOrEqual(steps[0]!.usage.inputTokens)
})

test('answers a greeting without a tool', async () => {
  const { steps } = await support.prompt('Hello!')
  expect(steps).toMatchObject([{ toolCalls: [], text: expect.stringMatching(/hello|hi/i) }])
})

test('gives structured output', async () => {
  const output = z.object({ name: z.string(), age: z.int(), pet: z.enum(['cat', 'dog']), job: z.string().optional() })
  const response = await ai.agent({ output, maxTokens: 80 }).prompt('Ada is 36 and has a dog.')
  expect(response.output).toMatchObject({ name: 'Ada', age: 36, pet: 'dog' })
})

test('embeds as sentence-transformers does', async () => {
  const { embeddings } = await ai.embed([
    'The weather is lovely today.',
    "It's so sunny outside!",
    'He drove to the stadium.',
  ])
  const [lovely, sunny, stadium] = embeddings
  // The similarities that the Sentence Transformers documentation gives for this model and these sentences.
  expect(similarity(lovely, sunny)).toBeCloseTo(0.666, 2)
  expect(similarity(lovely, stadium)).toBeCloseTo(0.1046, 2)
})

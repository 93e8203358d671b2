import { createAi, type Provider, type TextCapability, tool } from '@troupe/ai'
import { expectTypeOf } from 'vitest'
import { z } from 'zod'
import { callTool, fail, fakeAi } from '../src/index.ts'

declare const text: TextCapability
const ai = createAi({ providers: { only: { name: 'only', text } satisfies Provider } })
const refund = tool({
  name: 'refund',
  description: 'Refund.',
  input: z.object({
    amount: z.number(),
    on: z.iso.date().transform((day) => new Date(day)),
    note: z.string().default(''),
  }),
  context: z.object({ tenant: z.string() }),
  execute: () => 'paid',
})
const grader = ai.agent({
  name: 'grader',
  context: z.object({ tenant: z.string() }),
  output: z.object({ score: z.number() }),
  tools: [refund],
})

using fake = fakeAi(ai)

const graded = fake.agent(grader, [
  callTool(refund, { amount: 1, on: '2026-01-01' }),
  callTool(grader, { task: 'Grade.' }),
  callTool('from_mcp', { anything: true }),
  fail('overloaded'),
  { output: { score: 1 } },
])
fake.agent(grader, async ({ context }) => {
  expectTypeOf(context).toEqualTypeOf<{ tenant: string }>()
  return context.tenant === 'a' ? { output: { score: 1 } } : undefined
})
fake.agent(ai.agent(), ['Plain.', { text: ['Half', Promise.resolve(), ' and half.'] }])

// @ts-expect-error The output does not fit the schema.
fake.agent(grader, [{ output: { score: 'high' } }])
// @ts-expect-error Data goes in output.
fake.agent(grader, [{ score: 1 }])
// @ts-expect-error The input does not fit the tool.
callTool(refund, { amount: '1' })
// @ts-expect-error The tool has no such field.
callTool(refund, { amuont: 1 })
// @ts-expect-error A sub-agent takes a task.
callTool(grader, { prompt: 'Grade.' })
// @ts-expect-error There is no such code.
fail('broken')

graded.assertPrompted(({ context }) => context.tenant === 'a')
graded.assertQueued({ context: { tenant: 'a' } })
expectTypeOf(graded.prompted[0]!.context).toEqualTypeOf<{ tenant: string }>()
// @ts-expect-error The context has no such field.
graded.assertPrompted({ context: { team: 'a' } })
// @ts-expect-error A predicate cannot be async.
graded.assertPrompted(async () => true)
// @ts-expect-error A negation needs something to match.
graded.assertNotPrompted()

fake.images(({ aspect }) => (aspect === 'square' ? new Uint8Array() : undefined)).assertGenerated({ quality: 'high' })
fake.embeddings(({ inputs }) => inputs.map(() => [1])).assertNothingQueued()
fake.embeddings({ dimensions: 3 })
fake.vectorStores().assertAdded(({ file }) => file?.text.includes('hours'))
// @ts-expect-error There is no such aspect.
fake.images().assertGenerated({ aspect: 'round' })
// @ts-expect-error Reranking cannot be queued.
fake.reranking().assertQueued()

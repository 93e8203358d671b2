import {
  AiError,
  createAi,
  type Middleware,
  type Provider,
  requireApproval,
  type TextCapability,
  type EmbeddingsCapability,
  tool,
  webSearch,
} from '@troupe/ai'
import { toStandardJsonSchema } from '@valibot/to-json-schema'
import * as v from 'valibot'
import { expectTypeOf } from 'vitest'
import { z } from 'zod'

declare const text: TextCapability<{ service_tier?: 'auto' | 'flex' }>
declare const embeddings: EmbeddingsCapability
const providers = {
  chat: { name: 'a', text } satisfies Provider,
  vectors: { name: 'b', embeddings } satisfies Provider,
}
const ai = createAi({ providers, defaults: { text: ['chat/cheapest', 'chat/any-id'], embeddings: 'vectors' } })
const participant = { type: 'user', id: 7 }

// Models and provider options
ai.agent({
  model: ai.model(String(process.argv[2])),
  providerOptions: { chat: { service_tier: 'flex', unheard_of: 1 } },
})
// @ts-expect-error an unknown provider
ai.agent({ model: 'nobody' })
// @ts-expect-error a provider without text
ai.agent({ model: ['chat', 'vectors/x'] })
// @ts-expect-error a default without the capability
createAi({ providers, defaults: { embeddings: 'chat' } })
// @ts-expect-error a known wire field with a wrong value
ai.agent({ providerOptions: { chat: { service_tier: 'slow' } } })
// @ts-expect-error options for an unknown provider
ai.agent({ providerOptions: { nobody: {} } })

// Tools
const refund = tool({
  name: 'refund',
  description: '',
  input: z.object({ amount: z.string().transform(Number), note: z.string().optional() }),
  context: z.object({ tenant: z.string() }),
  needsApproval: ({ amount }, { context }) => amount > context.tenant.length && 'Above the limit.',
  async execute(input, { context, idempotencyKey }) {
    expectTypeOf(input).toEqualTypeOf<{ amount: number; note?: string | undefined }>()
    expectTypeOf(context).toEqualTypeOf<{ tenant: string }>()
    return { receipt: idempotencyKey }
  },
})
expectTypeOf(refund.execute).returns.resolves.toEqualTypeOf<{ receipt: string }>()
const plain = tool({
  name: 'a',
  description: '',
  input: { type: 'object' },
  execute: (input) => expectTypeOf(input).toBeUnknown(),
})
const other = tool({
  name: 'b',
  description: '',
  input: toStandardJsonSchema(v.object({ n: v.number() })),
  execute: ({ n }) => expectTypeOf(n).toBeNumber(),
})
const bare = tool({ name: 'c', description: '', execute: () => 1 })

// Context
const billing = ai.agent({ name: 'billing', context: z.object({ tenant: z.string() }) })
const support = ai.agent({
  context: z.object({ tenant: z.string(), level: z.number().default(1) }),
  instructions({ context }) {
    expectTypeOf(context).toEqualTypeOf<{ tenant: string; level: number }>()
    return context.tenant
  },
  middleware: [{ prompt: (prompt, next) => next({ ...prompt, text: prompt.context.tenant }) }],
  tools: [requireApproval(refund), plain, other, bare, billing, requireApproval(billing), webSearch()],
  output: z.object({ answer: z.string(), tags: z.array(z.enum(['a', 'b'])) }),
})
// @ts-expect-error the tool needs a tenant
ai.agent({ tools: [refund] })
// @ts-expect-error the tool needs a tenant that is a string
ai.agent({ context: z.object({ tenant: z.number() }), tools: () => [requireApproval(refund)] })
// @ts-expect-error the sub-agent needs a tenant
ai.agent({ tools: [billing] })
// @ts-expect-error a provider's tool cannot pause
requireApproval(webSearch())
// @ts-expect-error the context is missing
await support.prompt('x')
// @ts-expect-error the context is wrong
await support.prompt('x', { context: { tenant: 1 } })

// Middleware that is written apart from its agent
declare const forAny: Middleware
declare const forTenants: Middleware<{ tenant: string }>
ai.agent({ context: z.object({ tenant: z.string(), level: z.number() }), middleware: [forAny, forTenants] })
await billing.prompt('x', { context: { tenant: 'acme' }, middleware: [forAny] })
// @ts-expect-error the middleware needs a tenant that is a string
ai.agent({ context: z.object({ tenant: z.number() }), middleware: [forTenants] })

// Responses
type Answer = { answer: string; tags: ('a' | 'b')[] }
const context = { tenant: 'acme' }
expectTypeOf((await support.prompt('x', { context })).output).toEqualTypeOf<Answer>()
expectTypeOf((await ai.agent().prompt('x')).output).toBeUndefined()
expectTypeOf((await ai.agent({ output: { type: 'object' } }).prompt('x')).output).toBeUnknown()

const remembered = await support.prompt('x', { context, participant })
expectTypeOf(remembered.conversationId).toBeString()
expectTypeOf(remembered.output).toEqualTypeOf<Answer | undefined>()
if (remembered.status === 'complete') expectTypeOf(remembered.output).toEqualTypeOf<Answer>()
await support.prompt(
  { decisions: { a: true, b: { action: 'edit', input: {} } }, remaining: false },
  { context, participant, conversationId: 'c' },
)

const run = support.stream('x', { context, resets: true })
expectTypeOf((await run.response).output).toEqualTypeOf<Answer>()
for await (const event of run)
  if (event.type === 'partial-output') expectTypeOf(event.output.answer).toEqualTypeOf<string | undefined>()

declare const thrown: unknown
if (thrown instanceof AiError) expectTypeOf(thrown.retryable).toBeBoolean()

import {
  createAi,
  type Middleware,
  type ModelCall,
  type ModelChoices,
  type OperationResponse,
  type Provider,
  providerTool,
  tool,
} from '@troupe/ai'
import { expectTypeOf } from 'vitest'
import { z } from 'zod'

interface Check extends ModelCall {
  text: string
}

interface Moderated extends OperationResponse {
  flagged: boolean
}

declare module '@troupe/core' {
  interface Provider {
    moderation?: { models: ModelChoices; check(request: Check): Promise<{ flagged: boolean }> }
  }
  interface ProviderTools {
    maps: { radius: number }
  }
}

declare module '@troupe/ai' {
  interface Operations {
    moderate: { input: { text: string }; response: Moderated }
  }
}

declare const main: Required<Pick<Provider, 'name' | 'text' | 'moderation'>>
const ai = createAi({ providers: { main }, defaults: { moderation: 'main' } })

const moderated = await ai.operate(
  { name: 'moderate', capability: 'moderation', input: { text: 'a' } },
  ({ request }) => request((moderation, call) => moderation.check({ ...call, providerOptions: undefined, text: 'a' })),
)
expectTypeOf(moderated.flagged).toBeBoolean()
ai.on('moderate.finished', ({ input, response }) =>
  expectTypeOf([input.text, response.flagged] as const).toEqualTypeOf<readonly [string, boolean]>(),
)

// @ts-expect-error The tool's options are typed.
providerTool('maps', { radius: 'far' })

const notes: Middleware<{ tenant: string }, string[]> = {
  name: 'notes',
  instructions: ({ state = [], context }) => `${context.tenant}: ${state.join()}`,
  step(step, next, run) {
    // @ts-expect-error State is typed.
    run.setState(1)
    return next({ ...step, tools: [...step.tools, tool({ name: 'a', description: '', execute: () => 1 })] })
  },
}
const pick = tool({
  name: 'pick',
  description: '',
  output: z.string(),
  input: z.object({ n: z.number() }),
  needsApproval: ({ n }) => n > 1,
})

ai.agent({
  context: z.object({ tenant: z.string() }),
  middleware: [notes],
  tools: [pick, providerTool('maps', { radius: 1 })],
  model: ({ context }) => (context.tenant ? 'main/cheapest' : ['main']),
  budget: ({ context }) => ({ tokens: context.tenant.length }),
})
// @ts-expect-error There is no such provider.
ai.agent({ model: () => 'other' })
// @ts-expect-error This agent has no tenant.
ai.agent({ context: z.object({ shop: z.string() }), middleware: [notes] })
// @ts-expect-error A tool needs execute or output.
tool({ name: 'a', description: '' })

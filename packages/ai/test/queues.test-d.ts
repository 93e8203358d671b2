import type { Ai, AiError } from '@troupe/ai'
import { expectTypeOf } from 'vitest'
import { z } from 'zod'

declare const ai: Ai
const support = ai.agent({
  name: 'support',
  context: z.object({ tenant: z.string() }),
  output: z.object({ answer: z.string() }),
})
const context = { tenant: 'acme' }
const participant = { type: 'user', id: 7 }

const notify = support.handler('notify', {
  data: z.object({ ticket: z.string().transform(Number) }),
  completed(response, data) {
    if (response.status === 'complete') expectTypeOf(response.output.answer).toBeString()
    expectTypeOf(data.ticket).toBeNumber()
  },
  failed: (error) => expectTypeOf(error).toEqualTypeOf<AiError>(),
})
const save = ai.image.handler('save', { completed: (image) => image.store() })
ai.work({ agents: [support], handlers: [notify, save] })

const job = await support.queue('Go.', { context, handler: notify, data: { ticket: '12' }, channel: 'a' })
expectTypeOf((await job.result()).output.answer).toBeString()
expectTypeOf((await support.queue({ remaining: true }, { context, participant })).conversationId).toBeString()
expectTypeOf((await (await ai.image.queue('A', { handler: save })).result()).images[0].mediaType).toBeString()
expectTypeOf((await support.broadcast('Go.', { context, channel: 'a' })).output.answer).toBeString()
await ai.agent({ name: 'plain' }).queue('Go.')
await ai.broadcast('a', { type: 'progress', done: 3 })

// @ts-expect-error: the handler needs data
await support.queue('Go.', { context, handler: notify })
// @ts-expect-error: not its data
await support.queue('Go.', { context, handler: notify, data: { ticket: 12 } })
// @ts-expect-error: an image's handler
await support.queue('Go.', { context, handler: save })
// @ts-expect-error: not JSON
await support.queue('Go.', { context, instructions: () => 'Hi' })
// @ts-expect-error: not JSON
await ai.embed.queue('a', { onProgress() {} })
// @ts-expect-error: no context
await support.queue('Go.')
// @ts-expect-error: no channel
await support.broadcast('Go.', { context })

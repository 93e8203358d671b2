import { createAi, tool } from '@troupe/ai'
import { memoryStore } from '@troupe/ai/memory'
import { expect, onTestFinished, vi } from 'vitest'
import { z } from 'zod'

export const participant = { type: 'user', id: 7 }

/** An application whose provider, queue and cache are spies. The test fails if any is reached, unless it clears `reached`. */
export function application(config = {}) {
  const reached = vi.fn(() => {
    throw new Error('Reached.')
  })
  onTestFinished(() => expect(reached).not.toHaveBeenCalled())
  const models = { default: 'real-1' }
  const real = {
    name: 'real',
    text: { models, generate: reached, reads: ({ mediaType }) => mediaType === 'image/png' },
    image: { models, generate: reached },
    speech: { models, generate: reached },
    transcription: { models, transcribe: reached },
    embeddings: { models, batch: () => ({ inputs: 1 }), embed: reached },
    reranking: { models, rerank: reached },
    files: { put: reached, get: reached, delete: reached },
    vectorStores: { create: reached, get: reached, delete: reached, add: reached, remove: reached },
  }
  const ai = createAi({
    providers: { real, spare: { name: 'spare', text: real.text } },
    defaults: { text: 'real' },
    conversations: memoryStore(),
    queue: { push: reached, work: reached, state: reached, outcome: reached, saveOutcome: reached },
    cache: { get: reached, set: reached },
    titleModel: 'real',
    ...config,
  })
  const paid = []
  const refund = tool({
    name: 'refund',
    description: 'Refund.',
    input: z.object({ amount: z.number() }),
    needsApproval: ({ amount }) => amount > 100,
    execute: ({ amount }) => `Paid ${paid.push(amount) && amount}`,
  })
  const coach = ai.agent({ name: 'coach', instructions: 'Coach.' })
  const support = ai.agent({ name: 'support', tools: [refund, coach] })
  return { ai, coach, support, refund, paid, reached }
}

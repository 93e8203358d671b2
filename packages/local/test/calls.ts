import { defaultLimits } from '@troupe/core'
import type { EmbeddingsRequest, ModelEvent, ModelMessage, TextRequest } from '@troupe/core'
import { onTestFinished } from 'vitest'
import { local, type LocalOptions, type LocalTextOptions } from '../src/index.ts'
import { type Files, temporaryFolder } from './tiny-models.ts'

type Local = ReturnType<typeof local>
type Request = Partial<TextRequest<LocalTextOptions>>

const call = () => ({ signal: new AbortController().signal, context: undefined, limits: defaultLimits })

export const user = (text: string): ModelMessage => ({ role: 'user', parts: [{ type: 'text', text }] })

/** A provider with a cache of its own, closed when the test ends. */
export function isolated(options: LocalOptions) {
  const provider = local({ cacheDir: temporaryFolder(), threads: 1, gpu: false, ...options })
  onTestFinished(() => provider.close())
  return provider
}

export function withModel(files: Files, options?: LocalOptions) {
  const choice = { default: temporaryFolder(files) }
  return isolated({ models: { text: choice, embeddings: choice }, ...options })
}

export function generate(provider: Local, request: Request = {}) {
  const base = { messages: [user('Hi')], tools: [], providerTools: [], toolChoice: 'auto' as const, stream: true }
  return provider.text.generate({ ...call(), ...base, model: provider.text.models.default!, ...request })
}

export async function ask(provider: Local, request?: Request) {
  const events: ModelEvent[] = []
  for await (const event of generate(provider, request)) events.push(event)
  const last = events.at(-1)
  const deltas = (type: 'text-delta' | 'reasoning-delta') =>
    events.flatMap((event) => (event.type === type ? [event.text] : []))
  return {
    deltas: deltas('text-delta'),
    text: deltas('text-delta').join(''),
    reasoning: deltas('reasoning-delta').join(''),
    calls: events.filter((event) => event.type === 'tool-call').map(({ name, input }) => ({ name, input })),
    warnings: events.filter((event) => event.type === 'warning').map(({ message }) => message),
    usage: events.findLast((event) => event.type === 'usage')?.usage,
    finish: last?.type === 'finish' ? last.reason : undefined,
  }
}

export function embed(provider: Local, inputs: EmbeddingsRequest['inputs'], request?: Partial<EmbeddingsRequest>) {
  const model = provider.embeddings.models.default!
  return provider.embeddings.embed({ ...call(), model, inputs, purpose: 'document', ...request })
}

export const similarity = (a: number[] = [], b: number[] = []) => a.reduce((sum, value, at) => sum + value * b[at]!, 0)

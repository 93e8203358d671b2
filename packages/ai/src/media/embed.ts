import { AiError, type Attachment } from '@troupe/core'
import pMap from 'p-map'
import { readFile } from '../files/read-attachment.ts'
import type { Runtime } from '../runtime.ts'
import { checkNumbers } from '../settings-checks.ts'
import { cacheFor, type Embeddable, embeddingCache } from './embedding-cache.ts'
import { checkChoice } from './input-checks.ts'
import { operate } from './operate.ts'
import type { EmbedInput, EmbedOptions } from './options.ts'
import type { EmbedResponse } from './responses.ts'
import { splitBatches } from './split-batches.ts'

export async function embed(
  runtime: Runtime,
  given: EmbedInput | readonly EmbedInput[],
  options: EmbedOptions = {},
): Promise<EmbedResponse> {
  const { dimensions, purpose = 'document', concurrency = 4, onProgress } = options
  checkNumbers({ dimensions, concurrency }, { atLeast: 1, whole: true })
  checkChoice('purpose', purpose, ['query', 'document'])
  const caching = cacheFor(runtime.config, options.cache)
  const inputs = [given].flat()
  const input = { inputs, dimensions, purpose }

  return operate(runtime, { name: 'embed', capability: 'embeddings', input, options }, async (operation) => {
    const { signal, warnings, request } = operation
    const { provider, model, ability } = operation.target
    const vendor = runtime.config.providers[provider]!.name
    const server =
      caching && (await ability.server?.({ model, context: options.context, signal, limits: runtime.limits }))
    const wire = options.providerOptions?.[provider] ?? {}
    const variant = { provider, vendor, server, model, dimensions, purpose, wire }
    const cache = caching && embeddingCache({ ...caching, variant, signal, warnings })

    const items = await readInputs(runtime, inputs, concurrency, signal)
    await cache?.fill(items)
    const missing = items.filter((item) => !item.vector)
    const cached = items.length - missing.length
    let done = cached
    if (cached > 0) onProgress?.({ done, total: items.length })

    async function embedBatch(batch: Embeddable[]): Promise<void> {
      const { embeddings } = await request(async (able, call) => {
        const result = await able.embed({ ...call, inputs: batch.map((item) => item.content), dimensions, purpose })
        if (result.embeddings.length === batch.length) return result
        throw new AiError(
          'invalid-response',
          `${model} gave ${result.embeddings.length} vectors for ${batch.length} inputs.`,
        )
      })
      for (const [at, item] of batch.entries()) item.vector = embeddings[at]
      // Batch by batch, so that what was paid for is kept when a later one fails.
      await cache?.keep(batch)
      done += batch.length
      onProgress?.({ done, total: items.length })
    }
    await pMap(splitBatches(missing, ability.batch(model)), embedBatch, { concurrency })
    return { embeddings: items.map((item) => item.vector!), cached }
  })
}

async function readInputs(
  runtime: Runtime,
  inputs: EmbedInput[],
  concurrency: number,
  signal: AbortSignal,
): Promise<Embeddable[]> {
  const items: Embeddable[] = []
  const files: [at: number, file: Attachment][] = []
  for (const [at, input] of inputs.entries()) {
    if (input && typeof input === 'string') items[at] = { content: input.toWellFormed() }
    else if (input && typeof input === 'object') files.push([at, input])
    else throw new AiError('invalid-request', `Input ${at} must be a file, or a string that is not empty.`)
  }
  async function read([at, file]: (typeof files)[number]): Promise<void> {
    const { text, ...data } = await readFile(runtime, file, signal)
    if (text === '') throw new AiError('invalid-request', `Input ${at}, the file "${data.name}", is empty.`)
    // A text file is embedded as its text, which every model takes.
    items[at] = { content: text ?? data }
  }
  await pMap(files, read, { concurrency })
  return items
}

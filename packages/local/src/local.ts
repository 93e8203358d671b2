import { AiError, type EmbeddingsCapability, type Provider, type TextCapability } from '@troupe/core'
import { chooseModels, textInputs, unsupportedTool } from '@troupe/provider-kit'
import { modelPool } from './model-pool.ts'
import { defaultContextSize, type LoadOptions, type LocalOptions, type LocalTextOptions } from './options.ts'

const defaults = {
  text: { default: 'HuggingFaceTB/SmolLM2-1.7B-Instruct' },
  embeddings: { default: 'sentence-transformers/all-MiniLM-L6-v2' },
}

/**
 * Runs models inside this process, with no key and no server. A model is downloaded and loaded when it is first used.
 *
 * @example
 * createAi({ providers: { local: local({ onProgress: console.log }) } })
 */
export function local(options: LocalOptions = {}) {
  for (const name of ['contextSize', 'threads'] as const) {
    const value = options[name]
    if (value !== undefined && !(Number.isInteger(value) && value > 0)) {
      throw new AiError('config', `local({ ${name} }) must be a whole number above 0, not ${JSON.stringify(value)}.`)
    }
  }
  const models = {
    text: chooseModels(defaults.text, options.models?.text),
    embeddings: chooseModels(defaults.embeddings, options.models?.embeddings),
  }
  const engine = () => import('./engine/open.ts')
  const contextSizes = new Map<string, number>()
  const pools = {
    text: modelPool(async (model, signal) => {
      const opened = await (await engine()).openChatModel(model, options, signal)
      contextSizes.set(model, opened.contextSize)
      return opened
    }),
    embeddings: modelPool(async (model, signal) => (await engine()).openEmbeddingsModel(model, options, signal)),
  }

  const text: TextCapability<LocalTextOptions> = {
    models: models.text,
    // Until a model is loaded, only the most that it will be given is known.
    limits: (model) => ({ inputTokens: contextSizes.get(model) ?? options.contextSize ?? defaultContextSize }),
    async *generate(request) {
      const [hosted] = request.providerTools
      if (hosted) throw unsupportedTool('A local model', hosted)
      if (request.providerOptions && 'tools' in request.providerOptions) {
        throw new AiError('unsupported', 'A local model has no tools of its own. Leave `tools` out of providerOptions.')
      }
      const model = await pools.text.get(request.model, request.signal)
      yield* model.generate(request)
    },
  }

  const embeddings: EmbeddingsCapability = {
    models: models.embeddings,
    batch: () => ({ inputs: 64 }),
    // Two hubs may hold different models under one name.
    server: () => options.url ?? '',
    async embed(request) {
      const texts = textInputs(request)
      const model = await pools.embeddings.get(request.model, request.signal)
      return model.embed(texts, request)
    },
  }

  return {
    ...({ name: 'local', text, embeddings } satisfies Provider),

    /** Downloads and loads a model ahead of its use. Rejects with an `AiError` if it cannot be had. */
    async load(capability: 'text' | 'embeddings' = 'text', { model, signal }: LoadOptions = {}): Promise<void> {
      await pools[capability].get(model ?? models[capability].default, signal)
    },

    /** Cancels the work in hand and frees the models' memory. A later call loads its model again. */
    async close(): Promise<void> {
      await Promise.all([pools.text.close(), pools.embeddings.close()])
    },
  }
}

import type { Provider } from '@troupe/ai'
import { setting } from '../setting.ts'

type Factory = (options: { models: { text: { default?: string } } }) => Provider

/** In the order of preference, by the variable that sets each up. Only the chosen plugin is loaded. */
const hosted: Record<string, () => Promise<Factory>> = {
  ANTHROPIC_API_KEY: async () => (await import('@troupe/anthropic')).anthropic,
  OPENAI_API_KEY: async () => (await import('@troupe/openai')).openai,
  GEMINI_API_KEY: async () => (await import('@troupe/gemini')).gemini,
  GROQ_API_KEY: async () => (await import('@troupe/groq')).groq,
  XAI_API_KEY: async () => (await import('@troupe/xai')).xai,
  DEEPSEEK_API_KEY: async () => (await import('@troupe/deepseek')).deepseek,
  MISTRAL_API_KEY: async () => (await import('@troupe/mistral')).mistral,
  OPENROUTER_API_KEY: async () => (await import('@troupe/openrouter')).openrouter,
  AWS_BEARER_TOKEN_BEDROCK: async () => (await import('@troupe/bedrock')).bedrock,
  AZURE_OPENAI_API_KEY: async () => (await import('@troupe/azure')).azure,
  OLLAMA_API_KEY: async () => (await import('@troupe/ollama')).ollama,
  OPENAI_COMPATIBLE_URL: async () => (await import('@troupe/openai-compatible')).openaiCompatible,
}

/** The models setting that `HELPDESK_MODEL` stands for. */
export function chosenModels() {
  const model = setting('HELPDESK_MODEL')
  return { text: model ? { default: model } : {} }
}

/** The first provider whose key is set. */
export async function hostedProvider(): Promise<Provider | undefined> {
  const [variable, load] = Object.entries(hosted).find(([name]) => setting(name)) ?? []
  const provider = load && (await load())({ models: chosenModels() })
  if (provider && !provider.text?.models.default)
    throw new Error(`${variable} is set, but its provider has no default model. Set HELPDESK_MODEL.`)
  return provider
}

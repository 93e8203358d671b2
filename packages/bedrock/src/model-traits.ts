import { claudeRules, type ClaudeRules } from '@troupe/anthropic'
import type { ModelLimits } from '@troupe/core'
import { limitsByName } from '@troupe/provider-kit'

/** How a text model differs from others behind Converse. */
export interface ModelTraits {
  /** `unknown`: the name, such as an application profile's ARN, does not show the model. */
  kind: 'claude' | 'nova' | 'nova-2' | 'gpt-oss' | 'gpt' | 'qwen-3' | 'mistral' | 'other' | 'unknown'
  claude?: ClaudeRules
  /** Whether Converse can hold it to a schema. */
  nativeOutput: boolean
  readsImages: boolean
}

const kinds: [RegExp, ModelTraits['kind']][] = [
  [/amazon\.nova-2/, 'nova-2'],
  [/amazon\.nova/, 'nova'],
  [/openai\.gpt-oss/, 'gpt-oss'],
  [/openai\./, 'gpt'],
  [/qwen\.qwen3-32b/, 'qwen-3'],
  [/mistral\./, 'mistral'],
  [/\w\.[a-z]/, 'other'],
]

const textOnly =
  /nova-micro|titan-t|gpt-oss|qwen3-32b|deepseek\.|cohere\.|llama3-(8b|70b|1-|3-)|mixtral|mistral-(7b|\w+-24)/

/** Fewer Claude models have structured output here than at Anthropic. */
const hasNativeOutput = ({ tier, version }: ClaudeRules) =>
  version >= 500
    ? tier !== 'fable' && tier !== 'mythos'
    : (tier === 'opus' && (version === 405 || version === 406)) || (tier === 'sonnet' && version === 405)

export function modelTraits(model: string): ModelTraits {
  const claude = claudeRules(model)
  if (claude) return { kind: 'claude', claude, nativeOutput: hasNativeOutput(claude), readsImages: true }
  return {
    kind: kinds.find(([name]) => name.test(model))?.[1] ?? 'unknown',
    nativeOutput: model.includes('mistral-large-3'),
    readsImages: !textOnly.test(model),
  }
}

export const isNova = ({ kind }: ModelTraits) => kind === 'nova' || kind === 'nova-2'

const otherLimits = limitsByName([
  [/amazon\.nova-2-lite/, 1_000_000, 64_000],
  [/amazon\.nova-(lite|pro)/, 300_000, 10_000],
  [/amazon\.nova-micro/, 128_000, 10_000],
  [/openai\.gpt-oss/, 128_000],
  [/openai\.gpt-(5\.[4-6]|6(\.[1-3])?)(-(astra|luna|sol|terra))?$/, 922_000, 128_000],
  [/meta\.llama3-[13]-/, 128_000, 4096],
  [/meta\.llama4-maverick/, 1_000_000, 8192],
  [/mistral\.mistral-large-3/, 262_144, 8192],
  [/deepseek\.v3/, 163_840, 81_920],
  [/qwen\.qwen3-32b/, 32_768, 16_384],
])

export function modelLimits(model: string): ModelLimits | undefined {
  const claude = claudeRules(model)
  return claude ? { inputTokens: claude.window, outputTokens: claude.maxTokens } : otherLimits(model)
}

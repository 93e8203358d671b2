import { type ClaudeThinking, claudeTuning } from '@troupe/anthropic'
import type { JsonObject, TextRequest } from '@troupe/core'
import { fitEffort, fitSampling, type Warn } from '@troupe/provider-kit'
import type { ModelTraits } from './model-traits.ts'
import type { KnownTextOptions } from './wire.ts'

interface Reasoning {
  effort?: string
  /** For `additionalModelRequestFields`. */
  fields?: JsonObject
  excludesSampling?: boolean
}

type Request = TextRequest<KnownTextOptions>

/** Bedrock reserves the whole limit against the account's quota of tokens per minute, so the model's most is too much. */
const claudeDefaultMaxTokens = 32_000

export function converseTuning(
  request: Request,
  traits: ModelTraits,
  warn: Warn,
): Reasoning & Pick<KnownTextOptions, 'inferenceConfig'> {
  if (traits.claude) {
    const own = {
      defaultMaxTokens: claudeDefaultMaxTokens,
      thinking: request.providerOptions?.additionalModelRequestFields?.thinking as ClaudeThinking | undefined,
    }
    const { thinking, effort, ...inferenceConfig } = claudeTuning(request, traits.claude, own, warn)
    return { inferenceConfig, effort, fields: thinking && { thinking } }
  }
  const { excludesSampling = false, ...reasoning } = reasoningOf(request, traits, warn)
  const sampling = fitSampling(request, { refused: excludesSampling }, warn)
  return { ...reasoning, inferenceConfig: { maxTokens: request.maxTokens, ...sampling } }
}

function reasoningOf(request: Request, { kind }: ModelTraits, warn: Warn): Reasoning {
  if (kind === 'gpt') {
    const effort = fitEffort(request, ['low', 'medium', 'high', 'xhigh', 'max'], warn)
    return { fields: effort && { reasoning: { effort } }, excludesSampling: true }
  }
  if (kind === 'gpt-oss') {
    const effort = fitEffort(request, ['low', 'medium', 'high'], warn)
    return { fields: effort && { reasoning_effort: effort } }
  }
  if (kind === 'nova-2') {
    // At high effort it refuses a limit on tokens, and the limit matters more.
    const highest = request.maxTokens === undefined ? (['high'] as const) : []
    const effort = fitEffort(request, ['none', 'low', 'medium', ...highest], warn)
    if (!effort || effort === 'none') return {}
    return {
      fields: { reasoningConfig: { type: 'enabled', maxReasoningEffort: effort } },
      excludesSampling: effort === 'high',
    }
  }
  if (kind === 'qwen-3') {
    return fitEffort(request, ['none', 'high'], warn) === 'high' ? { fields: { reasoning_config: 'high' } } : {}
  }
  if (kind === 'unknown') return { effort: fitEffort(request, ['low', 'medium', 'high', 'xhigh', 'max'], warn) }
  return { effort: fitEffort(request, [], warn) }
}

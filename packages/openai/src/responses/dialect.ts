import type { ModelChoices, ProviderCall, ReasoningEffort, TextCapability } from '@troupe/core'

/** What a model refuses. With no field set, as for an unknown name, every option is sent. */
export interface ModelRules {
  /** The efforts that it takes. */
  efforts?: readonly ReasoningEffort[]
  /** `false`: it never reasons, and refuses to be asked for encrypted reasoning. */
  reasons?: false
  /** `false`: it may reason, but is not asked for encrypted reasoning, which it might refuse. */
  encrypts?: false
  /** Its effort when none is asked for, where that matters. */
  defaultEffort?: ReasoningEffort
  /** `temperature` and `top_p` are refused unless the effort is `none`. */
  fixedSampling?: boolean
  /** The least `max_output_tokens`. */
  minTokens?: number
}

/** How one vendor's Responses API differs from the others. */
export interface ResponsesDialect {
  models: ModelChoices
  rules(model: string): ModelRules
  limits?: TextCapability['limits']
  /** Whether the vendor needs `prompt_cache_key` to find a conversation's cache. */
  needsCacheKey?: boolean
  reads: NonNullable<TextCapability['reads']>
  /** The media type of a file that the vendor holds, if it is an image. */
  imageType?(call: ProviderCall, id: string): Promise<string | undefined>
  /** Whether it runs `webSearch` and `fileSearch`. */
  searches?: boolean
  /** A local server, whose gaps in structured output and tool choice are worked around. */
  server?: 'ollama' | 'llama.cpp'
}

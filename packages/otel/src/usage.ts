import type { Attributes, Span } from '@opentelemetry/api'
import type { Usage } from '@troupe/ai'
import type { Instruments } from './instruments.ts'

/** A count of 0 is left out, since it is also what a provider that does not count gives. */
export const usageAttributes = (usage: Usage): Attributes => ({
  'gen_ai.usage.input_tokens': usage.inputTokens || undefined,
  'gen_ai.usage.output_tokens': usage.outputTokens || undefined,
  'gen_ai.usage.cache_read.input_tokens': usage.cachedInputTokens || undefined,
  'gen_ai.usage.cache_write.input_tokens': usage.cacheWriteTokens || undefined,
  'gen_ai.usage.reasoning.output_tokens': usage.reasoningTokens || undefined,
  'troupe.cost': usage.cost,
})

export function recordInference(instruments: Instruments, span: Span, usage: Usage, labels: Attributes): void {
  span.setAttributes(usageAttributes(usage))
  for (const kind of ['inputTokens', 'outputTokens'] as const) {
    if (usage[kind]) instruments[kind].record(usage[kind], labels)
  }
  for (const [kind, counter] of Object.entries(instruments.totals)) {
    const count = usage[kind as keyof Instruments['totals']]
    if (count) counter.add(count, { ...labels, 'gen_ai.token.modality': 'unknown' })
  }
}

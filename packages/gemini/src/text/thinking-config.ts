import type { TextRequest } from '@troupe/core'
import { fitEffort, type Warn } from '@troupe/provider-kit'
import type { ThinkingConfig } from '../wire.ts'

const budgets = { none: 0, low: 1024, medium: 8192, high: 24_576 }
const levels = { none: 'MINIMAL', low: 'LOW', medium: 'MEDIUM', high: 'HIGH', xhigh: 'XHIGH' } as const

const common = ['low', 'medium', 'high'] as const

/** Gemini 2.5 takes a budget and later models a level. A model that is not known gets the levels that all share. */
export function thinkingConfig(
  request: Pick<TextRequest, 'model' | 'reasoning'>,
  warn: Warn,
): ThinkingConfig | undefined {
  const { model, reasoning } = request
  const includeThoughts = reasoning !== 'none'
  if (/^(gemini-(1|2\.0)|gemma-3)/.test(model)) return includeThoughts ? fitEffort<never>(request, [], warn) : undefined
  if (model.startsWith('gemini-2.5')) {
    const effort = fitEffort(request, model.includes('-pro') ? common : ['none', ...common], warn)
    return effort && { includeThoughts, thinkingBudget: budgets[effort] }
  }
  const lowest = /^gemini-(3(\.[156])?-flash|flash-lite)/.test(model) ? (['none'] as const) : []
  const highest = /^gemini-4-(hydrogen|neon)/.test(model) ? (['xhigh'] as const) : []
  const effort = fitEffort(request, [...lowest, ...common, ...highest], warn)
  return effort && { includeThoughts, thinkingLevel: levels[effort] }
}

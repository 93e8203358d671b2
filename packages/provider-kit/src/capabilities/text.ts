import type { ModelLimits } from '@troupe/core'

/**
 * A `limits` method from a table, in which the first name that matches counts. Where input and output share one window,
 * `inputTokens` is that window.
 */
export const limitsByName =
  (table: readonly [name: RegExp, inputTokens: number, outputTokens?: number][]) =>
  (model: string): ModelLimits | undefined => {
    const [, inputTokens, outputTokens] = table.find(([name]) => name.test(model)) ?? []
    return inputTokens ? { inputTokens, ...(outputTokens && { outputTokens }) } : undefined
  }

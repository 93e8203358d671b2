import type { ModelLimits, TextCapability } from '@troupe/core'
import type { Call } from '../http/vendor.ts'

/** A text capability that tells where a call would go, so that a price list can tell a vendor from its resellers. */
export interface HostedText<Options> extends TextCapability<Options> {
  server(call: Call): Promise<string>
}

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

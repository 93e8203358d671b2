import type { AiError, FinishReason } from '@troupe/core'
import type { Warn } from './tuning.ts'

/** Gateways pass on the words of whichever vendor is behind them. */
const meanings: [RegExp, FinishReason | 'failure'][] = [
  [/^(stop|stop_sequence|eos|eos_token|end_turn|completed?|tool_calls?|tool_use|function_call)$/i, 'stop'],
  [/^(length|model_length|max_(output_)?tokens|model_context_window_exceeded)$/i, 'length'],
  [/^content_filter|^(sensitive|refusal|guardrail_intervened|recitation|blocklist|spii)$/i, 'content-filter'],
  [/^(image_)?(safety|prohibited_content)$/i, 'content-filter'],
  [/(^|_)error$|malformed_function_call|^(abort(ed)?|cancell?ed|timeout|insufficient_system_resource)$/i, 'failure'],
]

/**
 * What a vendor's reason for ending a reply means. One that says that the reply broke off is thrown as the error that
 * `fail` gives, so that the request is repeated. An unknown one is `other`, and is named in a warning.
 */
export function readEnding(reason: string, warn: Warn, fail: (error: object) => AiError): FinishReason {
  const meaning = meanings.find(([words]) => words.test(reason))?.[1]
  if (meaning === 'failure') throw fail({ code: reason, message: `The reply broke off (${reason}).` })
  if (/^(model_length|model_context_window_exceeded)$/i.test(reason)) {
    warn(
      `The reply was cut short because it filled the model's context window (${reason}). A higher maxTokens cannot help.`,
    )
  }
  if (!meaning) warn(`The reply ended for the reason ${JSON.stringify(reason)}, so it may be incomplete.`)
  return meaning ?? 'other'
}

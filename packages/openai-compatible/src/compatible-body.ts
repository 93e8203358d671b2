import type { TextRequest } from '@troupe/core'
import { chatBody, type OutputMethod } from './chat-body.ts'
import { chatFile } from './chat-files.ts'
import { withReasoning } from './chat-messages.ts'

/** Where a server departs from what most do. */
export interface ChatQuirks {
  /** Default `max_tokens`. OpenAI's own reasoning models want the other. */
  maxTokensField?: 'max_tokens' | 'max_completion_tokens'
  /** Whether to ask for usage in streams, by `stream_options`. Default `true`. */
  streamUsage?: boolean
  /** Default `schema-and-prompt`. */
  output?: OutputMethod
  /** Whether the model can still call tools under a `response_format`. Default `false`: on most servers it cannot. */
  outputWithTools?: boolean
  /** Whether the server honours `tool_choice: 'none'`. Default `false`, so tools are withheld to forbid calls. */
  toolChoiceNone?: boolean
  /** Whether a model is sent its earlier reasoning. Default `true`. */
  echoReasoning?: boolean
}

export function compatibleBody(request: TextRequest<object>, quirks: ChatQuirks) {
  const {
    maxTokensField = 'max_tokens',
    streamUsage = true,
    output = 'schema-and-prompt',
    echoReasoning = true,
  } = quirks
  return {
    ...chatBody(request, {
      file: chatFile,
      assistant: (message, parts) => withReasoning(message, echoReasoning ? parts : []),
      echoReasoning,
      output,
      outputWithTools: quirks.outputWithTools,
      toolChoiceNone: quirks.toolChoiceNone,
    }),
    max_tokens: maxTokensField === 'max_tokens' ? request.maxTokens : undefined,
    max_completion_tokens: maxTokensField === 'max_completion_tokens' ? request.maxTokens : undefined,
    reasoning_effort: request.reasoning,
    stream_options: request.stream && streamUsage ? { include_usage: true } : undefined,
  }
}

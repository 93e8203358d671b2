import type { FinishReason, ModelChoices, TextCapability } from '@troupe/core'
import {
  type Connection,
  type Emit,
  fitSchemas,
  mergeOptions,
  modelEvents,
  unsupportedTool,
} from '@troupe/provider-kit'
import { chatBody, type ChatMessage } from './chat-body.ts'
import { fitToModel } from './fit-to-model.ts'
import type { OllamaTextOptions } from './options.ts'

/** A whole reply, or one line of a stream. */
export interface ChatReply {
  message?: Partial<ChatMessage>
  done?: boolean
  done_reason?: string
  prompt_eval_count?: number
  prompt_eval_cached_count?: number
  eval_count?: number
}

export function text(api: Connection, models: ModelChoices): TextCapability<OllamaTextOptions> {
  const fit = fitToModel(api)
  return {
    models,
    reads: ({ mediaType, kind }) => kind === 'base64' && /^image\/(png|jpeg|webp)$/.test(mediaType),
    generate: (given) =>
      modelEvents<ChatReply>(async (deliver, warn) => {
        const { request, emit } = fitSchemas(given, deliver)
        const [hosted] = request.providerTools
        if (hosted) throw unsupportedTool(api.name, hosted)
        const body = chatBody(await fit(request, warn), warn)
        const chat = { path: '/api/chat', json: mergeOptions(body, request.providerOptions) }
        if (request.stream) return { chunks: api.ndjson<ChatReply>(request, chat), read: (line) => read(line, emit) }
        const reply = await api.json<ChatReply>(request, chat)
        if (!reply.done || !reply.message) throw api.unexpected(request, 'a finished reply', reply)
        return read(reply, emit)
      }),
  }
}

function read(reply: ChatReply, emit: Emit): void {
  const { message } = reply
  if (message?.thinking) emit({ type: 'reasoning-delta', text: message.thinking })
  if (message?.content) emit({ type: 'text-delta', text: message.content })
  for (const { id, function: call } of message?.tool_calls ?? []) {
    emit({ type: 'tool-call', id, name: call.name, input: call.arguments ?? {} })
  }
  if (!reply.done) return
  const usage = {
    inputTokens: reply.prompt_eval_count ?? 0,
    cachedInputTokens: reply.prompt_eval_cached_count ?? 0,
    outputTokens: reply.eval_count ?? 0,
  }
  emit({ type: 'usage', usage })
  emit({ type: 'finish', reason: finishReason(reply.done_reason || 'stop') })
}

const finishReason = (reason: string): FinishReason => (reason === 'stop' || reason === 'length' ? reason : 'other')

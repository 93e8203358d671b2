import type { ModelChoices, TextCapability } from '@troupe/core'
import { type Connection, isRecord, modelEvents } from '@troupe/provider-kit'
import type { ClaudeRules } from './claude-rules.ts'
import { type AnthropicTextOptions, messagesBody } from './messages-body.ts'
import { ReplyReader } from './reply-reader.ts'
import { imageTypes, type MessagesBody, type StreamEvent, type WireReply } from './wire.ts'

const inlineTypes = new Set<string>([...imageTypes, 'application/pdf'])

/** The current version of the API refuses sampling controls, even for the models that have them. */
const versionHeader = (body: MessagesBody) =>
  body.temperature === undefined && body.top_p === undefined && !('top_k' in body)
    ? undefined
    : { 'anthropic-version': '2023-06-01' }

export function anthropicText(
  api: Connection,
  models: ModelChoices,
  rulesOf: (model: string) => ClaudeRules | undefined,
): TextCapability<AnthropicTextOptions> {
  return {
    models,
    reads: ({ mediaType, kind }) =>
      inlineTypes.has(mediaType) ||
      (kind === 'id' && (mediaType.startsWith('text/') || mediaType === 'application/octet-stream')),
    bindsReasoning: (model) => rulesOf(model)?.bindsReasoning ?? false,
    generate: (request) =>
      modelEvents<StreamEvent>(async (emit) => {
        const json = messagesBody(request, rulesOf(request.model), (message) => emit({ type: 'warning', message }))
        const post = { path: '/messages', json, headers: versionHeader(json) }
        const reader = new ReplyReader(emit, request.limits)
        if (json.stream) return { chunks: api.sse(request, post), read: (event) => reader.read(event) }

        const reply = await api.json<WireReply>(request, post)
        // Ollama writes an empty reply's content as null.
        const content = reply.content ?? (reply.stop_reason ? [] : undefined)
        if (!Array.isArray(content) || !content.every(isRecord)) throw api.unexpected(request, 'a message', reply)
        return reader.readWhole({ ...reply, content })
      }),
  }
}

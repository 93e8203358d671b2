import type { TextRequest } from '@troupe/core'
import { breakpointsIn, leaveOutCacheTtl, planBreakpoints, type Warn } from '@troupe/provider-kit'

interface Message {
  role: string
  content: string | { type: string; text?: string }[] | null
}

const claude = /^~?anthropic\//
/** Those of Qwen that Alibaba serves. All other upstreams that have a cache use it unasked. */
const qwen = /^qwen\/.*-(plus|max|flash)\b/

/** Marks where the cache ends, on parts of messages: every upstream of these models takes that form. */
export function withBreakpoints(body: object, request: TextRequest<object>, warn: Warn): { body: object; ttl?: '1h' } {
  const { model, promptCache, providerOptions = {} } = request
  const {
    tools,
    cache_control,
    messages: plain,
  } = body as { tools?: unknown; cache_control?: unknown; messages: Message[] }
  const [atEnd] = breakpointsIn({ cache_control }, 'cache_control')
  if (!promptCache || !(claude.test(model) || qwen.test(model)) || 'messages' in providerOptions) {
    leaveOutCacheTtl(request, warn)
    return { body, ttl: atEnd === '1h' ? atEnd : undefined }
  }
  const before = breakpointsIn(tools, 'cache_control')
  const { ttl, marksPreamble, marked } = planBreakpoints(
    request,
    { takesHour: claude.test(model), before, atEnd },
    warn,
  )

  // Only a part can be marked. All text becomes one, so that a message keeps its form when the mark moves on.
  const messages = plain.map((message) =>
    message.role !== 'assistant' && typeof message.content === 'string' && message.content.trim()
      ? { ...message, content: [{ type: 'text', text: message.content }] }
      : { ...message },
  )
  const prompts: Message[][] = [[]]
  for (const message of messages) {
    if (message.role === 'assistant') prompts.push([])
    else if (message.role !== 'system' && lastText(message) >= 0) prompts.at(-1)!.push(message)
  }
  const system = marksPreamble ? messages.filter((message) => message.role === 'system' && lastText(message) >= 0) : []
  for (const message of [...system, ...marked(prompts.flatMap((prompt) => prompt.slice(-1)))]) {
    const parts = message.content as Exclude<Message['content'], string | null>
    const at = lastText(message)
    message.content = parts.with(at, Object.assign({}, parts[at], { cache_control: { type: 'ephemeral', ttl } }))
  }
  return { body: { ...body, messages }, ttl }
}

const lastText = ({ content }: Message) =>
  Array.isArray(content) ? content.findLastIndex(({ type }) => type === 'text') : -1

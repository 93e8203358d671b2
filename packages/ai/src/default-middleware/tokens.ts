import type { Message } from '@troupe/core'
import type { ModelRequest } from '../api/middleware.ts'

// Estimates only fill the gap since a provider's last count. They err on the high side for prose, and are about right
// for JSON and code.
const bytesPerToken = 3.5
const tokensPerFile = 1500
const framingTokens = 4
const encoder = new TextEncoder()

export const textTokens = (text: string) =>
  Math.ceil((/^[\0-\x7f]*$/.test(text) ? text.length : encoder.encode(text).length * 1.2) / bytesPerToken)

const sizes = new WeakMap<object, number>()

export function jsonTokens(value: unknown): number {
  if (typeof value !== 'object' || value === null) return textTokens(String(value))
  if (!sizes.has(value)) sizes.set(value, textTokens(JSON.stringify(value)))
  return sizes.get(value)!
}

function partTokens(part: Message['parts'][number]): number {
  if (part.type === 'file') {
    const { content } = part
    if (content.kind === 'text') return textTokens(content.text)
    return content.kind === 'stored' && content.isText ? content.size / bytesPerToken : tokensPerFile
  }
  if (part.type === 'tool-result') return jsonTokens(part.output) + sum(part.files ?? [], partTokens)
  if (part.type === 'tool-call') return jsonTokens(part.input) + textTokens(part.name)
  if (part.type === 'opaque') return jsonTokens(part.opaque)
  return 'text' in part ? textTokens(part.text) : 0
}

const sum = <Item>(items: readonly Item[], size: (item: Item) => number) =>
  items.reduce((total, item) => total + size(item), 0)

export const messageTokens = (messages: readonly Message[]) =>
  sum(messages, ({ parts }) => sum<Message['parts'][number]>(parts, (part) => partTokens(part) + framingTokens))

/** All of a request but its messages. */
export const preambleTokens = ({ instructions = '', tools, output }: ModelRequest) =>
  textTokens(instructions) +
  sum(tools, (tool) => textTokens(tool.name + tool.description) + jsonTokens(tool.inputSchema)) +
  (output ? jsonTokens(output) : 0)

/** The size of a request: what the provider last reported, and an estimate of what has been added since. */
export function requestTokens(request: ModelRequest, historyLength: number): number {
  const { messages } = request
  for (let at = messages.length - 1; at >= messages.length - historyLength; at--) {
    const message = messages[at]!
    if (message.role !== 'assistant' || !message.usage?.inputTokens) continue
    return message.usage.inputTokens + message.usage.outputTokens + messageTokens(messages.slice(at + 1))
  }
  return preambleTokens(request) + messageTokens(messages)
}

/** The start of a text, within about this many tokens. */
export function textWithin(text: string, tokens: number): string {
  // A guess by length first, so that a huge text is never measured whole.
  const start = text.slice(0, Math.floor(tokens * bytesPerToken))
  const end = Math.floor(start.length * Math.min(tokens / textTokens(start), 1))
  return start.slice(0, end).replace(/[\ud800-\udbff]$/, '')
}

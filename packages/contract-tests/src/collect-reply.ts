import type {
  JsonObject,
  ModelEvent,
  ModelMessage,
  ProviderToolCall,
  ReasoningPart,
  Source,
  TextPart,
  ToolCallPart,
  Usage,
} from '@troupe/core'
import assert from 'node:assert/strict'

type Part = Extract<ModelMessage, { role: 'assistant' }>['parts'][number]

/** One model reply, put together from its events. */
export interface CollectedReply {
  /** Ready to be sent back as an assistant message. */
  parts: Part[]
  text: string
  reasoning: string
  toolCalls: ToolCallPart[]
  sources: Source[]
  /** The uses of the provider's own tools, each with all that its events told. */
  providerCalls: ProviderToolCall[]
  files: Omit<Extract<ModelEvent, { type: 'file' }>, 'type'>[]
  usage: Partial<Usage>
  warnings: string[]
  finishReason: Extract<ModelEvent, { type: 'finish' }>['reason']
}

const finishReasons = ['stop', 'tool-calls', 'length', 'content-filter', 'other', 'paused']

/** Reads a reply as the text contract defines its events, and fails unless it ends with exactly one `finish`. */
export async function collectReply(stream: AsyncIterable<ModelEvent>): Promise<CollectedReply> {
  const events: ModelEvent[] = []
  for await (const event of stream) events.push(event)
  const finish = events.find((event) => event.type === 'finish')
  assert.ok(finish && finish === events.at(-1), 'A reply has one finish event, and it comes last.')
  assert.ok(finishReasons.includes(finish.reason), `The finish reason is one of ours, not "${finish.reason}".`)

  const parts = partsOf(events)
  const textOf = (type: 'text' | 'reasoning') => parts.map((part) => (part.type === type ? part.text : '')).join('')
  const toolCalls = parts.filter((part) => part.type === 'tool-call')
  const counts = events.flatMap((event) => (event.type === 'usage' ? Object.entries(event.usage) : []))
  return {
    parts: parts.filter((part) => part.type !== 'text' || part.text.trim() || part.opaque),
    text: textOf('text'),
    reasoning: textOf('reasoning'),
    toolCalls,
    sources: events.flatMap((event) => (event.type === 'source' ? event.source : [])),
    providerCalls: providerCallsOf(events),
    files: events.filter((event) => event.type === 'file').map(({ type: _type, ...file }) => file),
    usage: Object.fromEntries(counts.filter(([, count]) => count !== undefined)),
    warnings: events.flatMap((event) => (event.type === 'warning' ? event.message : [])),
    finishReason: finish.reason === 'stop' && toolCalls.length > 0 ? 'tool-calls' : finish.reason,
  }
}

function providerCallsOf(events: ModelEvent[]): ProviderToolCall[] {
  const calls = new Map<string, ProviderToolCall>()
  for (const event of events) {
    if (event.type !== 'provider-call') continue
    const call = { name: '', input: {}, ...calls.get(event.call.id), ...event.call }
    assert.ok(call.id, "A provider's call has an id.")
    calls.set(call.id, call)
  }
  return [...calls.values()]
}

function partsOf(events: ModelEvent[]): Part[] {
  const parts: Part[] = []
  let open: TextPart | ReasoningPart | undefined
  const openPart = (event: { type: string }) => {
    const type = event.type.startsWith('text') ? 'text' : 'reasoning'
    if (open && open.type === type) return open
    const part: TextPart | ReasoningPart = { type, text: '' }
    parts.push(part)
    return (open = part)
  }
  for (const event of events) {
    switch (event.type) {
      case 'text-delta':
      case 'reasoning-delta':
        assert.ok(typeof event.text === 'string', `The text of a ${event.type} is a string.`)
        openPart(event).text += event.text
        break
      case 'text-end':
      case 'reasoning-end':
        if (event.wasText && open) Object.assign(open, { type: 'reasoning' })
        openPart(event).opaque = event.opaque
        open = undefined
        break
      case 'file':
        open = undefined
        break
      case 'tool-call':
      case 'opaque':
        parts.push(event.type === 'opaque' ? event : callOf(event, parts.length))
        open = undefined
    }
  }
  // History is stored as JSON, so nothing else of a part comes back.
  return JSON.parse(JSON.stringify(parts)) as Part[]
}

function callOf({ id, name, input, opaque }: Extract<ModelEvent, { type: 'tool-call' }>, place: number): ToolCallPart {
  const call = { type: 'tool-call', id: id || `made_up_${place}`, name, opaque } as const
  const text = typeof input === 'string' ? input : JSON.stringify(input ?? {})
  const parsed = parseObject(text.trim() || '{}')
  return parsed ? { ...call, input: parsed } : { ...call, input: {}, malformedInput: text }
}

export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text)
    return typeof value === 'object' && value && !Array.isArray(value) ? (value as JsonObject) : undefined
  } catch {
    return undefined
  }
}

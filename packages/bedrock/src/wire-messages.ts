import type { Json, ModelMessage, ToolResultPart } from '@troupe/core'
import { mapCallId, reasoningTags, toolResultText } from '@troupe/provider-kit'
import { fileBlock } from './file-blocks.ts'
import { isNova, type ModelTraits } from './model-traits.ts'
import type { Block, Citation, WireMessage } from './wire.ts'

type AssistantPart = Extract<ModelMessage, { role: 'assistant' }>['parts'][number]

interface Settings {
  traits: ModelTraits
  /** Whether PDFs may be cited. */
  cites: boolean
  /** Calls and results are told in words, and reasoning is left out: see `retellsHistory`. */
  retells: boolean
}

/** Turns that alternate and begin with the user, as Converse demands. */
export function wireMessages(history: ModelMessage[], settings: Settings): WireMessage[] {
  const messages: WireMessage[] = []
  const documentNames: string[] = []
  function add(role: WireMessage['role'], content: Block[]) {
    const last = messages.at(-1)
    if (last?.role === role) last.content.push(...content)
    else if (content.length > 0) messages.push({ role, content })
  }

  for (const message of history) {
    if (message.role === 'tool')
      add(
        'user',
        message.parts.map((part) => resultBlock(part, settings)),
      )
    else if (message.role === 'assistant') {
      if (messages.length === 0) add('user', [{ text: '(The conversation begins.)' }])
      add(
        'assistant',
        message.parts.flatMap((part) => assistantBlocks(part, settings, documentNames)),
      )
    } else {
      const content = message.parts.map((part) =>
        part.type === 'text' ? { text: part.text } : fileBlock(part, documentNames, settings.cites),
      )
      const hasDocument = content.some((block) => 'document' in block)
      if (hasDocument && !content.some((block) => 'text' in block)) content.push({ text: 'See the attachment.' })
      // Most models take tool results only in a turn of their own, and Claude takes no document beside them.
      const last = messages.at(-1)
      const followsResults = last?.role === 'user' && last.content.some((block) => 'toolResult' in block)
      if (followsResults && (hasDocument || !settings.traits.claude))
        add('assistant', [{ text: 'I have the results.' }])
      add('user', content)
    }
  }
  return messages
}

function wireId(id: string, { kind }: ModelTraits) {
  if (kind === 'mistral') return mapCallId(id, /^[a-z0-9]{9}$/i, 9)
  // Kimi needs its own ids back, which hold a dot and a colon.
  return mapCallId(id, kind === 'other' ? /^[\w.:-]{1,64}$/ : /^[\w-]{1,64}$/)
}

/** gpt-oss writes `{"": {}}` for no input, and Converse refuses an empty key in the history. */
function withNamedKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(withNamedKeys)
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key || '(empty)', withNamedKeys(field)]))
}

function resultBlock(result: ToolResultPart, { traits, retells }: Settings): Block {
  if (retells) return { text: `[The tool ${result.name} gave: ${toolResultText(result)}]` }
  const hasStatus = traits.kind === 'claude' || isNova(traits)
  const text = toolResultText(hasStatus ? { output: result.output } : result)
  return {
    toolResult: {
      toolUseId: wireId(result.callId, traits),
      content: [{ text: text.trim() ? text : '(empty)' }],
      status: hasStatus && result.isError ? 'error' : undefined,
    },
  }
}

function assistantBlocks(part: AssistantPart, { traits, retells, cites }: Settings, documentNames: string[]): Block[] {
  switch (part.type) {
    case 'text': {
      if (!part.text.trim()) return []
      // A citation names its document by position, which is wrong once earlier turns have left the history.
      const citations = ((part.opaque?.citations ?? []) as Citation[]).filter(({ location = {}, title }) => {
        const [place] = Object.values(location) as { documentIndex?: number }[]
        return cites && title !== undefined && documentNames[place?.documentIndex ?? -1] === title
      })
      return [
        citations.length > 0
          ? { citationsContent: { content: [{ text: part.text }], citations } }
          : { text: part.text },
      ]
    }
    case 'tool-call':
      if (retells) return [{ text: `[I called the tool ${part.name} with ${JSON.stringify(part.input)}]` }]
      return [{ toolUse: { toolUseId: wireId(part.id, traits), name: part.name, input: withNamedKeys(part.input) } }]
    case 'opaque':
      return retells ? [] : [part.opaque as Block]
    case 'reasoning': {
      const tags = reasoningTags(part)
      if (tags) return [{ text: `${tags[0]}${part.text}${tags[1]}\n` }]
      const signature = retells ? undefined : part.opaque?.signature
      // Unsigned reasoning is refused by Claude and by DeepSeek.
      return typeof signature === 'string'
        ? [{ reasoningContent: { reasoningText: { text: part.text, signature } } }]
        : []
    }
  }
}

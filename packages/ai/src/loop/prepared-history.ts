import {
  AiError,
  type AssistantMessage,
  type FilePart,
  type Message,
  type ModelFile,
  type ModelMessage,
  type TextPart,
  type ToolCallPart,
  type ToolResultPart,
} from '@troupe/core'
import { outcomeUnknown } from '../conversations/turn-reading.ts'
import { type Target, targetName } from '../models/resolve-models.ts'
import { digest } from './digest.ts'

type ReplyForModel = Extract<ModelMessage, { role: 'assistant' }>

export interface HistoryRequest {
  /** Disk files must have been read. */
  messages: readonly Message[]
  /** Where the current turn begins. Its attachments cannot be left out. */
  turnStart: number
  /** All else that the model is sent before the messages. */
  preamble: unknown
  warnings: Set<string>
}

/**
 * Makes any history valid for one model, as `ModelMessage` promises. For a model whose signatures are bound to all that
 * came before them, `binding` is the digest to keep with its reply.
 */
export function prepareHistory(
  request: HistoryRequest,
  target: Target<'text'>,
): { messages: ModelMessage[]; binding?: string } {
  const { messages, warnings } = request
  const prepared: ModelMessage[] = []
  const callIds = new Set<string>()
  let binding = target.ability.bindsReasoning?.(target.model) ? digest('', request.preamble) : undefined

  function push(message: ModelMessage): void {
    if (message.parts.length === 0) return
    prepared.push(message)
    if (binding) binding = digest(binding, message)
  }

  function fileForModel(part: FilePart, at: number, isNewInput: boolean): TextPart | ModelFile {
    const { content, mediaType, name } = part
    if (content.kind === 'text')
      return { type: 'text', text: `The file ${JSON.stringify(name)} (${mediaType}):\n\n${content.text}\n\n` }
    const holder = content.kind === 'id' ? (content.provider ?? nextReply(messages, at)?.provider) : undefined
    const isHeldElsewhere = holder !== undefined && holder !== target.provider
    if (
      content.kind !== 'disk' &&
      !isHeldElsewhere &&
      target.ability.reads?.({ mediaType, kind: content.kind }, target.model)
    ) {
      return part as ModelFile
    }
    const problem = `${targetName(target)} cannot read "${name}" (${isHeldElsewhere ? `held by ${holder}` : mediaType}).`
    if (isNewInput) throw new AiError('unsupported', `${problem} Use a model that can.`)
    warnings.add(`${problem} It was left out.`)
    return { type: 'text', text: `[The file ${JSON.stringify(name)} cannot be shown here.]` }
  }

  function pushReply(reply: AssistantMessage, at: number): void {
    const isOwn = reply.provider === target.provider && reply.model === target.model && !reply.partial
    const parts = replyParts(reply, isOwn && reply.binding === binding)
    const answers = resultsAfter(messages, at)
    const results: ToolResultPart[] = []
    for (const part of parts) {
      if (part.type !== 'tool-call') continue
      const result = takeResult(answers, part)
      let { id } = part
      while (callIds.has(id)) id += `_${callIds.size}`
      callIds.add(id)
      if (id !== part.id) parts[parts.indexOf(part)] = { ...part, id }
      results.push(id === part.id ? result : { ...result, callId: id })
    }
    for (const orphan of answers) dropOrphan(orphan)
    push({ role: 'assistant', parts })
    if (!results.some((result) => result.files)) return push({ role: 'tool', parts: results })
    push({ role: 'tool', parts: results.map(({ files: _files, ...result }) => result) })
    // Few wire formats take a file inside a tool's result, and all take one from the user.
    const shown = results.flatMap(({ name, files = [] }) =>
      files.flatMap((part) => [
        { type: 'text', text: `A file from the tool ${name}:` } as const,
        fileForModel(part, at, false),
      ]),
    )
    push({ role: 'user', parts: shown })
  }

  const dropOrphan = ({ callId }: ToolResultPart) =>
    warnings.add(`The result of "${callId}" follows no such call. It was left out.`)

  let followsReply = false
  for (let at = 0; at < messages.length; at++) {
    const message = messages[at]!
    if (message.role === 'tool') {
      if (!followsReply) message.parts.forEach(dropOrphan)
      continue
    }
    followsReply = message.role === 'assistant'
    if (message.role === 'assistant') pushReply(message, at)
    else {
      const parts = message.parts.filter((part) => part.type === 'file' || part.text.trim())
      push({
        role: 'user',
        parts: parts.map((part) => (part.type === 'file' ? fileForModel(part, at, at >= request.turnStart) : part)),
      })
    }
  }
  return { messages: prepared, binding }
}

function replyParts({ parts, paused }: AssistantMessage, keepsOpaque: boolean): ReplyForModel['parts'] {
  const kept: ReplyForModel['parts'] = []
  for (const part of parts) {
    if (part.type === 'source') continue
    if (part.type === 'reasoning' || part.type === 'opaque') {
      if (keepsOpaque) kept.push(part)
    } else if (keepsOpaque && part.opaque) kept.push(part)
    else if (part.type === 'tool-call')
      kept.push({ type: 'tool-call', id: part.id, name: part.name, input: part.input })
    else if (part.text.trim()) kept.push({ type: 'text', text: part.text })
  }
  // Reasoning that led to nothing, as when the token limit cut it, is refused on its own.
  const saysSomething =
    paused || kept.some((part) => part.type === 'tool-call' || (part.type === 'text' && part.text.trim()))
  return saysSomething ? kept : []
}

function resultsAfter(messages: readonly Message[], at: number): ToolResultPart[] {
  const results: ToolResultPart[] = []
  for (let next = messages[++at]; next?.role === 'tool'; next = messages[++at]) results.push(...next.parts)
  return results
}

function takeResult(results: ToolResultPart[], { id, name }: ToolCallPart): ToolResultPart {
  const index = results.findIndex((result) => result.callId === id)
  return index < 0
    ? { type: 'tool-result', callId: id, name, output: outcomeUnknown, isError: true }
    : results.splice(index, 1)[0]!
}

function nextReply(messages: readonly Message[], at: number): AssistantMessage | undefined {
  return messages.slice(at).find((message) => message.role === 'assistant')
}

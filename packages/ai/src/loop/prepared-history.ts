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
  type UserMessage,
} from '@troupe/core'
import { outcomeUnknown } from '../conversations/turn-reading.ts'
import { type Target, targetName } from '../models/resolve-models.ts'
import { digest } from './digest.ts'

type ReplyForModel = Extract<ModelMessage, { role: 'assistant' }>

/** Makes any history valid for one model, as `ModelMessage` promises. Each message is gone over once. */
export class PreparedHistory {
  readonly messages: ModelMessage[] = []
  readonly warnings: string[] = []
  /** For a model whose signatures are bound to all that came before them: the digest to keep with its next reply. */
  binding: string | undefined
  readonly #target: Target<'text'>
  readonly #turnStart: number
  readonly #callIds = new Set<string>()
  #given: readonly Message[] = []
  #isWhole = true

  /**
   * `preamble` is all else that the model is sent before the messages. `turnStart` is where the current turn begins,
   * whose attachments cannot be left out.
   */
  constructor(target: Target<'text'>, { preamble, turnStart }: { preamble: unknown; turnStart: number }) {
    this.#target = target
    this.#turnStart = turnStart
    this.binding = target.ability.bindsReasoning?.(target.model) ? digest('', preamble) : undefined
  }

  /** Not for another model, and not after `growTo` has thrown halfway. */
  canGrowFor({ provider, model, ability }: Target<'text'>): boolean {
    const own = this.#target
    return this.#isWhole && provider === own.provider && model === own.model && ability === own.ability
  }

  /**
   * Takes the whole history, with its disk files read. It must be the last one with only whole steps added: a reply
   * comes together with its results.
   */
  growTo(history: readonly Message[]): this {
    const from = this.#given.length
    this.#given = history
    this.#isWhole = false
    let followsReply = false
    for (let at = from; at < history.length; at++) {
      const message = history[at]!
      if (message.role === 'assistant') this.#addReply(message, at)
      else if (message.role === 'user') this.#addPrompt(message, at)
      else if (!followsReply) this.#dropOrphans(message.parts)
      if (message.role !== 'tool') followsReply = message.role === 'assistant'
    }
    this.#isWhole = true
    return this
  }

  #addPrompt(prompt: UserMessage, at: number): void {
    const parts: (TextPart | ModelFile)[] = []
    for (const part of prompt.parts) {
      if (part.type === 'file') parts.push(this.#fileForModel(part, at, at >= this.#turnStart))
      else if (part.text.trim()) parts.push(part)
    }
    this.#push({ role: 'user', parts })
  }

  #addReply(reply: AssistantMessage, at: number): void {
    const isOwn = reply.provider === this.#target.provider && reply.model === this.#target.model && !reply.partial
    const parts = replyParts(reply, isOwn && reply.binding === this.binding)
    const answers = resultsAfter(this.#given, at)
    const results: ToolResultPart[] = []
    for (const part of parts) {
      if (part.type !== 'tool-call') continue
      const result = takeResult(answers, part)
      let { id } = part
      while (this.#callIds.has(id)) id += `_${this.#callIds.size}`
      this.#callIds.add(id)
      if (id !== part.id) parts[parts.indexOf(part)] = { ...part, id }
      results.push(id === part.id ? result : { ...result, callId: id })
    }
    this.#dropOrphans(answers)
    this.#push({ role: 'assistant', parts })
    if (!results.some((result) => result.files)) return this.#push({ role: 'tool', parts: results })
    this.#push({ role: 'tool', parts: results.map(({ files: _files, ...result }) => result) })
    // Few wire formats take a file inside a tool's result, and all take one from the user.
    const shown = results.flatMap(({ name, files = [] }) =>
      files.flatMap((part) => [
        { type: 'text', text: `A file from the tool ${name}:` } as const,
        this.#fileForModel(part, at, false),
      ]),
    )
    this.#push({ role: 'user', parts: shown })
  }

  #push(message: ModelMessage): void {
    if (message.parts.length === 0) return
    this.messages.push(message)
    if (this.binding) this.binding = digest(this.binding, message)
  }

  #dropOrphans(results: ToolResultPart[]): void {
    for (const { callId } of results)
      this.warnings.push(`The result of "${callId}" follows no such call. It was left out.`)
  }

  #fileForModel(part: FilePart, at: number, isNewInput: boolean): TextPart | ModelFile {
    const target = this.#target
    const { content, mediaType, name } = part
    if (content.kind === 'text')
      return { type: 'text', text: `The file ${JSON.stringify(name)} (${mediaType}):\n\n${content.text}\n\n` }
    const holder = content.kind === 'id' ? (content.provider ?? nextReply(this.#given, at)?.provider) : undefined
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
    this.warnings.push(`${problem} It was left out.`)
    return { type: 'text', text: `[The file ${JSON.stringify(name)} cannot be shown here.]` }
  }
}

function replyParts({ parts, paused }: AssistantMessage, keepsOpaque: boolean): ReplyForModel['parts'] {
  const kept: ReplyForModel['parts'] = []
  for (const part of parts) {
    if (part.type === 'source' || part.type === 'provider-call' || part.type === 'file') continue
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

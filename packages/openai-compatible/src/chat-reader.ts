import type { FinishReason, JsonObject, ModelEvent } from '@troupe/core'
import { type Call, type Connection, type Emit, streamDone } from '@troupe/provider-kit'
import { CallAssembler } from './call-assembler.ts'
import { chatUsage } from './chat-usage.ts'
import type { ChatChunk, ChatDelta, Citation, ContentChunk } from './chat-wire.ts'

/** Reads a vendor's own fields of one reply. */
export interface ExtraReader {
  /** Called for each chunk, before its common fields. */
  read(chunk: ChatChunk, delta: ChatDelta | undefined): void
  /** Called after the last chunk, before the tool calls are emitted. */
  end?(): void
}

const finishReasons = new Map<string, FinishReason>([
  ['stop', 'stop'],
  ['eos', 'stop'],
  ['eos_token', 'stop'],
  ['stop_sequence', 'stop'],
  ['tool_calls', 'stop'],
  ['length', 'length'],
  ['model_length', 'length'],
  ['content_filter', 'content-filter'],
])
const failures = new Set(['error', 'insufficient_system_resource'])
const progress: ModelEvent = { type: 'progress' }

/** Turns the chunks of one reply into events. A whole reply is one chunk. */
export class ChatReader {
  readonly #api: Connection
  readonly #call: Call
  readonly #emit: Emit
  readonly #extra: ExtraReader | undefined
  #calls: CallAssembler | undefined
  #cited: Set<string> | undefined
  /** What the open reasoning part needs in order to be sent back. */
  #reasoningOpaque: JsonObject | undefined
  #reason: FinishReason | undefined
  #hasMessage = false
  #hasRefused = false

  constructor(api: Connection, call: Call, emit: Emit, extra?: ExtraReader) {
    this.#api = api
    this.#call = call
    this.#emit = emit
    this.#extra = extra
  }

  read(chunk: ChatChunk, isWhole = false): void {
    if (chunk === streamDone) return this.finish('a stream without a reply')
    // Only the first choice is the reply, should `n` ask for more.
    const choice = chunk.choices?.find((each) => !each.index)
    if (choice?.error) throw this.#api.error(this.#call, { error: choice.error })
    // Perplexity sends both fields, whole or streamed.
    const delta = isWhole ? choice?.message : choice?.delta
    this.#extra?.read(chunk, delta)
    if (delta) this.#readDelta(delta, isWhole)
    if (choice?.finish_reason) this.#readFinishReason(choice.finish_reason)
    if (chunk.usage) this.#emit({ type: 'usage', usage: chatUsage(chunk.usage) })
    if (chunk.search_results) for (const result of chunk.search_results) this.#cite(result)
    if (chunk.citations) for (const url of chunk.citations) if (typeof url === 'string') this.#cite({ url })
  }

  /** The body has ended without `[DONE]`, which some servers never send. A finish reason shows that nothing is missing. */
  end(): void {
    if (this.#reason) this.finish('a stream without a reply')
  }

  /** `received` is shown if it held no reply. */
  finish(received: unknown): void {
    if (!this.#hasMessage && this.#reason !== 'content-filter')
      throw this.#api.unexpected(this.#call, 'a chat completion', received)
    this.#closeReasoning()
    this.#extra?.end?.()
    const calls = this.#calls?.events() ?? []
    for (const call of calls) this.#emit(call)
    const reason = this.#hasRefused ? 'content-filter' : (this.#reason ?? 'stop')
    this.#emit({ type: 'finish', reason: reason === 'stop' && calls.length > 0 ? 'tool-calls' : reason })
  }

  #readDelta(delta: ChatDelta, isWhole: boolean) {
    this.#hasMessage = true
    const { content, reasoning_content, reasoning, refusal, tool_calls, annotations } = delta
    if (reasoning_content) this.#emit({ type: 'reasoning-delta', text: reasoning_content })
    else if (reasoning && typeof reasoning === 'string') {
      this.#reasoningOpaque ??= { field: 'reasoning' }
      this.#emit({ type: 'reasoning-delta', text: reasoning })
    }
    if (typeof content === 'string') this.#say(content)
    else if (content) for (const piece of content) this.#readContentChunk(piece)
    if (refusal) {
      this.#hasRefused = true
      this.#say(refusal)
    }
    if (tool_calls?.length) {
      this.#calls ??= new CallAssembler(this.#call.limits.jsonDepth)
      for (const fragment of tool_calls) this.#calls.add(fragment, isWhole)
      this.#emit(progress)
    }
    if (annotations) for (const annotation of annotations) this.#cite(annotation.url_citation ?? annotation)
  }

  #readContentChunk({ type, text, thinking = [], signature }: ContentChunk) {
    if (type === 'text') return this.#say(text ?? '')
    if (type !== 'thinking') return
    const thought = typeof thinking === 'string' ? thinking : thinking.map((piece) => piece.text ?? '').join('')
    if (thought) this.#emit({ type: 'reasoning-delta', text: thought })
    if (signature) this.#emit({ type: 'reasoning-end', opaque: { signature } })
  }

  #readFinishReason(reason: string) {
    if (failures.has(reason))
      throw this.#api.error(this.#call, { error: { code: reason, message: 'The reply broke off.' } })
    this.#reason = finishReasons.get(reason) ?? 'other'
  }

  #say(text: string) {
    if (text === '') return
    this.#closeReasoning()
    this.#emit({ type: 'text-delta', text })
  }

  #closeReasoning() {
    if (!this.#reasoningOpaque) return
    this.#emit({ type: 'reasoning-end', opaque: this.#reasoningOpaque })
    this.#reasoningOpaque = undefined
  }

  // Perplexity repeats its whole list in every chunk.
  #cite({ url, title, content, snippet }: Citation) {
    if (!url || this.#cited?.has(url)) return
    ;(this.#cited ??= new Set()).add(url)
    this.#emit({ type: 'source', source: { url, title: title || undefined, text: content || snippet || undefined } })
  }
}

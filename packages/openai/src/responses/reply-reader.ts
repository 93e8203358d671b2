import type { FinishReason, JsonObject, Source, Usage } from '@troupe/core'
import type { Emit } from '@troupe/provider-kit'
import type { Echo } from './to-input.ts'
import type { Annotation, OutputItem, StreamEvent, WireResponse, WireUsage } from './wire.ts'

type PartKind = 'text' | 'reasoning'

const betweenSections = '\n\n'

/** Turns one response into events, whether it comes whole or as a stream. */
export class ReplyReader {
  readonly #emit: Emit
  readonly #maxTokens: number | undefined
  readonly #failure: (response: WireResponse) => Error
  /** The part that deltas are adding to. */
  #open: { kind: PartKind; id: string | undefined; section: number | undefined } | undefined
  /** The items whose deltas another part interrupted. */
  readonly #interrupted = new Set<string | undefined>()
  readonly #cited = new Set<string>()
  #hasItems = false
  #isRefusal = false

  constructor(emit: Emit, maxTokens: number | undefined, failure: (response: WireResponse) => Error) {
    this.#emit = emit
    this.#maxTokens = maxTokens
    this.#failure = failure
  }

  read(event: StreamEvent): void {
    switch (event.type) {
      case 'response.output_text.delta':
        return this.#delta('text', event)
      case 'response.refusal.delta':
        this.#isRefusal = true
        return this.#delta('text', event)
      case 'response.reasoning_summary_text.delta':
      case 'response.reasoning_text.delta':
        return this.#delta('reasoning', event)
      case 'response.output_item.done':
        return event.item && this.#item(event.item)
      case 'response.completed':
      case 'response.incomplete':
      case 'response.failed':
        return this.finish({ status: event.type.slice('response.'.length), ...event.response })
      default:
        if (event.item ?? event.item_id) this.#emit({ type: 'progress' })
    }
  }

  /** Reads the response's own items too, unless a stream has given them. */
  finish(response: WireResponse): void {
    if (response.usage) this.#emit({ type: 'usage', usage: usageOf(response.usage) })
    if (response.status === 'failed' || response.error) throw this.#failure(response)
    if (!this.#hasItems) for (const item of response.output ?? []) this.#item(item)
    this.#emit({ type: 'finish', reason: this.#finishReason(response) })
  }

  #delta(kind: PartKind, { item_id: id, delta, summary_index: section }: StreamEvent) {
    if (!delta) return
    const open = this.#open
    let text = delta
    if (open?.kind !== kind) {
      this.#interrupt()
      this.#open = { kind, id, section }
    } else if (open.section !== section) {
      open.section = section
      text = betweenSections + delta
    }
    this.#emit({ type: kind === 'text' ? 'text-delta' : 'reasoning-delta', text })
  }

  #interrupt() {
    if (this.#open) this.#interrupted.add(this.#open.id)
    this.#open = undefined
  }

  #item(item: OutputItem) {
    this.#hasItems = true
    if (item.type === 'message') return this.#message(item)
    if (item.type === 'reasoning') return this.#reasoning(item)
    this.#interrupt()
    if (item.type !== 'function_call') return this.#emit({ type: 'opaque', opaque: item as unknown as JsonObject })
    const { id, call_id, name = '', arguments: input = '', status } = item
    // No argument text would read as a call without arguments, and run.
    if (status === 'incomplete' && !input.trim()) return
    this.#emit({ type: 'tool-call', id: call_id, name, input, opaque: id ? { id } : undefined })
  }

  #message({ id, phase, content }: OutputItem) {
    const blocks = content ?? []
    if (blocks.some(({ type }) => type === 'refusal')) this.#isRefusal = true
    const text = blocks.map((block) => block.text ?? block.refusal ?? '').join('')
    this.#endPart('text', text, { id, phase: phase ?? undefined })
    for (const annotation of blocks.flatMap((block) => block.annotations ?? [])) this.#cite(annotation)
  }

  #reasoning({ id, content, summary: sections, encrypted_content }: OutputItem) {
    const summary = (sections ?? []).map(({ text }) => text)
    const text = summary.filter(Boolean).join(betweenSections) || (content ?? []).map((block) => block.text).join('')
    this.#endPart('reasoning', text, { id, summary, encrypted_content: encrypted_content || undefined })
  }

  #endPart(kind: PartKind, text: string, echo: Echo) {
    if (this.#open?.kind !== kind) {
      // Local servers end all items at the end of the reply. Ending a closed part would make a second one, out of order.
      if (this.#interrupted.has(echo.id)) return
      this.#interrupt()
      if (text) this.#emit({ type: `${kind}-delta`, text })
    }
    this.#open = undefined
    const fields = Object.entries(echo).filter(([, value]) => value !== undefined)
    this.#emit({ type: `${kind}-end`, opaque: Object.fromEntries(fields) })
  }

  #cite(annotation: Annotation) {
    const source = sourceOf(annotation)
    const key = source?.url ?? source?.fileId
    if (!source || !key || this.#cited.has(key)) return
    this.#cited.add(key)
    this.#emit({ type: 'source', source })
  }

  #finishReason({ status = 'completed', incomplete_details, usage }: WireResponse): FinishReason {
    const reason = incomplete_details?.reason
    if (this.#isRefusal || reason === 'content_filter') return 'content-filter'
    if (reason === 'max_output_tokens') return 'length'
    if (status !== 'completed') return 'other'
    // Ollama and llama.cpp call a reply complete even when the limit cut it off.
    return this.#maxTokens !== undefined && usage?.output_tokens === this.#maxTokens ? 'length' : 'stop'
  }
}

function sourceOf({ type, url, title, file_id, filename }: Annotation): Source | undefined {
  if (type === 'url_citation') return { url, title }
  return type.endsWith('file_citation') ? { fileId: file_id, title: filename } : undefined
}

export function usageOf(usage: WireUsage): Usage {
  const { input_tokens: inputTokens = 0, output_tokens: output = 0 } = usage
  const reasoningTokens = usage.output_tokens_details?.reasoning_tokens ?? 0
  // Some of xAI's models count reasoning beside the output, which shows in the total.
  const countsApart = usage.total_tokens === inputTokens + output + reasoningTokens
  return {
    inputTokens,
    outputTokens: countsApart ? output + reasoningTokens : output,
    cachedInputTokens: usage.input_tokens_details?.cached_tokens ?? 0,
    cacheWriteTokens: usage.input_tokens_details?.cache_write_tokens ?? 0,
    reasoningTokens,
  }
}

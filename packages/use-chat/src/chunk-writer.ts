import type { RunErrorEvent, Source, TurnEvent } from '@troupe/ai'
import { type Chunk, replyIdOf } from './protocol.ts'
import { ToolChunks } from './tool-chunks.ts'

/** Turns the events of one turn into chunks. Streams, replays and history all go through it, so they agree. */
export class ChunkWriter {
  readonly #tools = new ToolChunks()
  #words: { kind: 'text' | 'reasoning'; id: string } | undefined
  #isInStep = false
  #partCount = 0
  #partCountBeforeStep = 0

  write(event: TurnEvent): Chunk[] {
    const tools = this.#tools
    if (!['tool-approval-request', 'tool-input-request', 'finish'].includes(event.type)) tools.moveOn()
    switch (event.type) {
      case 'start': {
        const messageId = event.messageId && replyIdOf(event.messageId)
        return [{ type: 'start', messageId, messageMetadata: { status: 'running' } }]
      }
      case 'step-start':
        return event.parentCallId ? [] : this.#startStep()
      case 'step-reset':
        this.#words = undefined
        this.#partCount = this.#partCountBeforeStep
        return [{ type: 'reset-step' }]
      case 'text-delta':
        return this.#delta('text', event.text)
      case 'reasoning-delta':
        return this.#delta('reasoning', event.text)
      case 'source':
        return [sourceChunk(event.source, this.#nextId())]
      case 'tool-call':
        return tools.call(event.id, event.name, event.input, event)
      case 'tool-approval-request':
        return tools.request(event)
      case 'tool-input-request':
        return tools.awaitAnswer(event)
      case 'decision':
        return tools.decision(event.id, event.approved)
      case 'tool-result':
        return tools.result(event)
      case 'finish':
        return this.#finish(event)
      case 'error':
        return this.#fail(event)
      default:
        return []
    }
  }

  /** Ends the open text or reasoning part. */
  endWords(): Chunk[] {
    const words = this.#words
    this.#words = undefined
    return words ? [{ type: `${words.kind}-end`, id: words.id }] : []
  }

  #nextId(): string {
    return String(this.#partCount++)
  }

  #delta(kind: 'text' | 'reasoning', text: string): Chunk[] {
    if (this.#words?.kind === kind) return [{ type: `${kind}-delta`, id: this.#words.id, delta: text }]
    // A run puts a blank line between its steps' texts, which are parts of their own here.
    const delta = text.replace(/^\n+/, '')
    if (!delta) return []
    const ending = this.endWords()
    const { id } = (this.#words = { kind, id: this.#nextId() })
    return [...ending, { type: `${kind}-start`, id }, { type: `${kind}-delta`, id, delta }]
  }

  #startStep(): Chunk[] {
    const ending = this.#endStep()
    this.#isInStep = true
    this.#partCountBeforeStep = this.#partCount
    return [...ending, { type: 'start-step' }]
  }

  #endStep(openCallsError?: string): Chunk[] {
    const chunks = [...this.endWords(), ...this.#tools.close(openCallsError)]
    return this.#isInStep ? [...chunks, { type: 'finish-step' }] : chunks
  }

  #finish({ status, finishReason }: TurnEvent & { type: 'finish' }): Chunk[] {
    const ranNoCalls = finishReason === 'step-limit' || finishReason === 'content-filter'
    return [
      ...(status === 'awaiting-approval' ? this.#tools.pause() : []),
      ...this.#endStep(ranNoCalls ? 'This call was not run.' : undefined),
      {
        type: 'finish',
        finishReason: finishReason === 'step-limit' ? 'other' : finishReason,
        messageMetadata: { status },
      },
    ]
  }

  #fail({ code, message }: RunErrorEvent): Chunk[] {
    const ending = this.#endStep('The answer ended before this call had a result.')
    if (code === 'cancelled') {
      return [...ending, { type: 'message-metadata', messageMetadata: { status: 'cancelled' } }, { type: 'abort' }]
    }
    return [
      ...ending,
      {
        type: 'message-metadata',
        messageMetadata: { status: code === 'interrupted' ? code : 'failed', error: message },
      },
      { type: 'error', errorText: message },
    ]
  }
}

function sourceChunk({ url, title }: Source, sourceId: string): Chunk {
  // Pages make links of these, and a `javascript:` link would run.
  if (url && /^https?:\/\//i.test(url)) return { type: 'source-url', sourceId, url, ...(title && { title }) }
  return { type: 'source-document', sourceId, mediaType: 'text/plain', title: title || url || 'Document' }
}

import { AiError, type Source } from '@troupe/core'
import type { Emit } from '@troupe/provider-kit'
import { finishReason } from '../finish-reason.ts'
import { usageOf } from '../usage.ts'
import type { Candidate, GenerateContentReply, Part, UsageMetadata } from '../wire.ts'
import { addSources } from './sources.ts'

/** Turns a reply into events. A long reply spans several requests, each of which goes on from the one before. */
export class ReplyReader {
  readonly #emit: Emit
  readonly #sources = new Map<string, Source>()
  readonly #earlierUsage: (UsageMetadata | undefined)[] = []
  #usage: UsageMetadata | undefined
  #ending: Candidate | undefined
  #blockReason: string | undefined
  /** A stream may give it ahead of its last chunk. */
  #token: string | undefined
  #sentToken: string | undefined

  constructor(emit: Emit) {
    this.#emit = emit
  }

  read({ candidates, promptFeedback, usageMetadata }: GenerateContentReply): void {
    this.#usage = usageMetadata ?? this.#usage
    this.#blockReason ??= promptFeedback?.blockReason
    const candidate = candidates?.[0]
    if (!candidate) return
    for (const part of candidate.content?.parts ?? []) this.#readPart(part)
    addSources(this.#sources, candidate)
    this.#token = candidate.continuationToken ?? this.#token
    if (candidate.finishReason) this.#ending = candidate
  }

  /** The token for one more request, if the last one stopped only at Gemini's cap on a single request. */
  takeContinuation(): string | undefined {
    const token = this.#ending?.finishReason === 'CONTINUATION' ? this.#token : undefined
    if (!token || token === this.#sentToken) return undefined
    this.#earlierUsage.push(this.#usage)
    this.#usage = this.#ending = undefined
    return (this.#sentToken = token)
  }

  /** Emits `finish` only if Gemini said that the reply has ended. */
  end(): void {
    const reason = this.#ending?.finishReason ?? this.#blockReason
    if (!reason) return
    for (const source of this.#sources.values()) this.#emit({ type: 'source', source })
    this.#emit({ type: 'usage', usage: usageOf(...this.#earlierUsage, this.#usage) })
    const explanation = [reason, this.#ending?.finishMessage].filter(Boolean).join(': ')
    if (reason.startsWith('MALFORMED')) {
      throw new AiError('invalid-response', `Gemini's model wrote a broken reply (${explanation}).`, { status: 200 })
    }
    const ours = this.#ending ? finishReason(reason) : 'content-filter'
    if (ours === 'other') this.#emit({ type: 'warning', message: `Gemini ended the reply early (${explanation}).` })
    this.#emit({ type: 'finish', reason: ours })
  }

  #readPart(part: Part): void {
    const { text, thought, thoughtSignature, functionCall: call } = part
    const opaque = thoughtSignature ? { thoughtSignature } : undefined
    if (call) this.#emit({ type: 'tool-call', id: call.id, name: call.name ?? '', input: call.args ?? {}, opaque })
    else if (text === undefined && Object.keys(part).some((field) => !field.startsWith('thought'))) {
      this.#emit({ type: 'opaque', opaque: part })
    } else {
      if (text) this.#emit({ type: thought ? 'reasoning-delta' : 'text-delta', text })
      if (opaque) this.#emit({ type: thought ? 'reasoning-end' : 'text-end', opaque })
    }
  }
}

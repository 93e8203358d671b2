import { AiError } from '@troupe/core'
import type { MiddlewareRun, ModelRequest, StepReply } from '../api/middleware.ts'
import { estimateTokens, holdsMedia, requestTokens } from './tokens.ts'

/** Input limits that overflow errors have taught. */
export type LearnedLimits = Record<string, number>

type Described = ReturnType<MiddlewareRun['describe']>

// The declared limit is a part of the key, so that an application which corrects it is not overruled by an old lesson.
const keyOf = ({ provider, model, inputTokens }: Described) => `${provider}/${model} ${inputTokens ?? 'unknown'}`

export const isOverflow = (error: unknown): error is AiError =>
  error instanceof AiError && error.code === 'context-overflow'

/** What one step knows of how much its model takes. */
export class ContextWindow {
  /** The model's input limit, as declared, stated by an error, or guessed from one. */
  limit: number
  hasOverflowed = false
  /** Below `limit` once a request has overflowed although it seemed to fit. */
  #aim = Infinity
  #isGuess: boolean
  #largestAccepted = 0
  #lesson: { provider: string | undefined; limit: number } | undefined
  readonly #outputTokens: number
  readonly #chosenRoom: number

  constructor(model: Described, learned: LearnedLimits = {}, outputTokens = 0, chosenRoom = Infinity) {
    this.limit = Math.min(model.inputTokens ?? Infinity, learned[keyOf(model)] ?? Infinity)
    this.#isGuess = model.inputTokens === undefined
    this.#outputTokens = outputTokens
    this.#chosenRoom = chosenRoom
  }

  /** The size above which a request is compacted. */
  get room(): number {
    return this.#roomIn(Math.min(this.limit, this.#aim))
  }

  /** The room for a request that is all text, whose estimate can be trusted. */
  get textRoom(): number {
    return this.#roomIn(this.limit)
  }

  overflowed({ tokenLimit, provider }: AiError, request: ModelRequest): void {
    // A count far below the estimate was of another request, such as one that `maxTurns` kept short.
    const tokens = Math.max(requestTokens(request), estimateTokens(request) / 2)
    // After a first cut that was not enough, the next aims well below.
    const size = Math.floor(tokens * (this.hasOverflowed ? 0.6 : 1))
    this.hasOverflowed = true
    this.#aim = Math.min(this.#aim, size)
    if (tokenLimit) this.#isGuess = false
    else if (!this.#isGuess || request.messages.some(holdsMedia)) return
    this.limit = Math.min(this.limit, tokenLimit ?? Math.max(size, this.#largestAccepted))
    this.#lesson = { provider, limit: this.limit }
  }

  /** No guess goes below a request that was answered. */
  accepted({ usage }: StepReply): void {
    this.#largestAccepted = Math.max(this.#largestAccepted, usage.inputTokens + usage.outputTokens)
  }

  /** What later steps should know, once a request has been accepted. An error names its provider, but not its model. */
  lessonFrom({ provider, model, usage }: StepReply, run: MiddlewareRun): LearnedLimits | undefined {
    if (this.#lesson?.provider !== provider) return undefined
    return { [keyOf(run.describe(`${provider}/${model}`))]: Math.max(this.#lesson.limit, usage.inputTokens) }
  }

  #roomIn(limit: number): number {
    if (this.#chosenRoom < limit) return this.#chosenRoom
    return Math.min(limit * 0.8, Math.max(limit - this.#outputTokens, limit / 2))
  }
}

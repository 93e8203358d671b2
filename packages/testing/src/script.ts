import { AiError, type MaybePromise } from '@troupe/ai'
import type { Session } from './session.ts'
import { showCall } from './show.ts'

/**
 * One reply for each request, in order, or a function of the request. An `AiError` is thrown, and one that ends a list
 * also answers every retry. Where a function gives nothing, a reply is generated.
 */
export type Replies<Call, Reply> =
  | readonly (Reply | AiError)[]
  | ((call: Call) => MaybePromise<Reply | AiError | undefined | void>)

/** The replies of one fake. Until it is switched on, a request is a mistake. */
export class Script<Call extends object, Reply> {
  /** As the test would write it, such as `fake.images()`. */
  readonly label: string
  readonly #session: Session
  #isOn = false
  #replies: Replies<Call, Reply> | undefined
  #used = 0

  constructor(session: Session, label: string) {
    this.#session = session
    this.label = label
  }

  /** Without replies, it keeps those that it has. */
  switchOn(replies?: Replies<Call, Reply>): void {
    if (replies !== undefined && !Array.isArray(replies) && typeof replies !== 'function') {
      throw new TypeError(`${this.label} takes a list of replies or a function. Put a single reply in a list.`)
    }
    this.#isOn = true
    if (!replies) return
    this.#replies = replies
    this.#used = 0
  }

  checkOn(call: object): void {
    if (!this.#isOn) throw this.#session.mistake(`A call was not faked. Add ${this.label} for: ${showCall(call)}`)
  }

  /** Gives nothing where the reply is to be generated. */
  async next(call: Call): Promise<Reply | undefined> {
    this.checkOn(call)
    const replies = this.#replies
    const reply = typeof replies === 'function' ? await this.#ask(replies, call) : replies && this.#take(replies, call)
    if (reply instanceof AiError) throw reply
    if (!(reply instanceof Error)) return reply as Reply | undefined
    throw this.#session.mistake(`${this.label} was given ${String(reply)}. A provider fails with fail(code).`, reply)
  }

  async #ask(reply: (call: Call) => unknown, call: Call): Promise<unknown> {
    try {
      return await reply(call)
    } catch (error) {
      if (error instanceof AiError) return error
      throw this.#session.mistake(`The function of ${this.label} threw: ${String(error)}`, error)
    }
  }

  #take(list: readonly unknown[], call: Call): unknown {
    if (this.#used < list.length) return list[this.#used++]
    const last = list.at(-1) as { error?: unknown } | undefined
    if (last instanceof AiError || last?.error) return last
    throw this.#session.mistake(`${this.label} has no reply left, after ${list.length}, for: ${showCall(call)}`)
  }
}

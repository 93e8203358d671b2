import { setTimeout as sleep } from 'node:timers/promises'
import { AiError } from '@troupe/core'
import type { Queue } from 'bullmq'
import { link, type Settings } from './connection.ts'

export type BullQueue = Queue<string>

export const patienceMs = 8000

/** The connection on which jobs are added and looked at. It is opened at its first use. */
export class Client {
  readonly #settings: Settings
  readonly #tidy: (queue: BullQueue) => Promise<void>
  #opening: Promise<BullQueue> | undefined
  #timer: ReturnType<typeof setInterval> | undefined

  /** `tidy` is called now and then while it is open. */
  constructor(settings: Settings, tidy: (queue: BullQueue) => Promise<void>) {
    this.#settings = settings
    this.#tidy = tidy
  }

  /**
   * Does work that is safe to repeat until it succeeds, and fails as `connection` when that takes too long: a Redis
   * client that has lost its server keeps a command for as long as it takes.
   */
  async call<T>(work: (queue: BullQueue, timeUp: AbortSignal) => Promise<T>): Promise<T> {
    const timeUp = new AbortController()
    const { promise, resolve, reject } = Promise.withResolvers<T>()
    let cause: Error | undefined
    const timer = setTimeout(() => {
      timeUp.abort()
      const detail = cause === undefined ? '' : ` ${String(cause)}`
      reject(new AiError('connection', `The queue's server gave no answer in ${patienceMs} ms.${detail}`, { cause }))
    }, patienceMs)

    const keepTrying = async (queue: BullQueue) => {
      for (let waitMs = 5; !timeUp.signal.aborted; waitMs = Math.min(waitMs * 1.5, 500)) {
        try {
          return resolve(await work(queue, timeUp.signal))
        } catch (error) {
          if (queue.closing) throw error
          cause = error as Error
          await sleep(waitMs * Math.random())
        }
      }
    }
    ;(this.#opening ??= this.#open()).then(keepTrying).catch(reject)
    return promise.finally(() => clearTimeout(timer))
  }

  async close(): Promise<void> {
    const queue = await this.#opening?.catch(() => undefined)
    clearInterval(this.#timer)
    this.#opening = undefined
    await queue?.close()
  }

  async #open(): Promise<BullQueue> {
    const { name, keepMs, onError } = this.#settings
    const library = await import('bullmq')
    const { options, backend } = link(this.#settings, 'push')
    const queue = new library.Queue<string>(name, options, backend as undefined).on('error', onError)
    const late = sleep(patienceMs, undefined, { ref: false }).then(() => {
      throw new AiError('connection', `The queue's server could not be reached in ${patienceMs} ms.`)
    })
    try {
      await Promise.race([queue.waitUntilReady(), late])
    } catch (error) {
      // BullMQ remembers a failure to connect for good, so the next call starts afresh.
      this.#opening = undefined
      await queue.close().catch(() => {})
      throw error
    }
    let tidying: Promise<unknown> | undefined
    const tidy = () => {
      tidying ??= this.#tidy(queue)
        .catch((error: Error) => queue.closing || onError(error))
        .finally(() => (tidying = undefined))
    }
    this.#timer = setInterval(tidy, Math.min(Math.max(keepMs / 4, 100), 60_000)).unref()
    return queue
  }
}

import { AiError, type ConversationChange, type ConversationKey, type Lease } from '@troupe/core'
import { cancelled } from '../abort.ts'
import type { Runtime } from '../runtime.ts'
import { keyText, notFound, withStore } from './store-access.ts'

export const leaseMsOf = (config: Runtime['config']) => config.leaseMs ?? 30_000

// Renewing is also how a run hears that another process has cancelled it, which should not take a third of a lease.
const longestPauseMs = 1000

/** The right to write to one conversation. It renews itself until it is released or lost. */
export class HeldLease {
  readonly key: ConversationKey
  /** The highest `seq` that the conversation had ever held when this lease was taken. */
  readonly lastSeq: number
  readonly #runtime: Runtime
  readonly #lease: Lease
  readonly #stop: (reason: AiError) => void
  readonly #cancel = () => this.#stop(cancelled())
  readonly #heartbeat: ReturnType<typeof setInterval>
  #isRenewing = false
  #isOver = false
  #serial = 0

  /** `stop` is called when the lease is lost or its run is asked to stop. */
  static async take(
    runtime: Runtime,
    key: ConversationKey,
    stop: (reason: AiError) => void,
    create?: { agent: string; title: string },
  ): Promise<HeldLease> {
    const lease = { key, token: crypto.randomUUID(), ms: leaseMsOf(runtime.config) }
    const taken = await withStore(runtime, (store) => store.acquire(lease, { create, turns: 0 }))
    if (taken === 'not-found') throw notFound(key)
    if (taken === 'busy') {
      throw new AiError(
        'conversation-busy',
        `Another run is live in conversation "${key.id}". Wait for it, or cancel it.`,
      )
    }
    return new HeldLease(runtime, lease, taken.lastSeq, stop)
  }

  private constructor(runtime: Runtime, lease: Lease, lastSeq: number, stop: (reason: AiError) => void) {
    this.key = lease.key
    this.lastSeq = lastSeq
    this.#runtime = runtime
    this.#lease = lease
    this.#stop = stop
    this.#heartbeat = setInterval(() => void this.#renew(), Math.min(lease.ms / 3, longestPauseMs))
    runtime.liveRuns.set(keyText(lease.key), this.#cancel)
  }

  /** Throws if another run has taken the conversation, in which case nothing was written. */
  async write(change: Omit<ConversationChange, 'serial'>): Promise<void> {
    const sentAt = Date.now()
    const outcome = await withStore(this.#runtime, (store) =>
      store.write(this.#lease, { ...change, serial: ++this.#serial }),
    )
    if (outcome === 'written') {
      // An answer as old as the lease proves nothing, and a tool may be about to start on it.
      const isStale = Date.now() - sentAt >= this.#lease.ms
      return isStale && change.messages && !change.release ? this.write({}) : undefined
    }
    const reason =
      outcome === 'lost'
        ? new AiError(
            'conversation-busy',
            `This run lost conversation "${this.key.id}": it was deleted, or another run took it over.`,
          )
        : cancelled()
    if (!this.#isOver) this.#stop(reason)
    if (outcome === 'lost') throw reason
  }

  /** Writes a last change. If that fails, the lease runs out by itself. */
  release(change?: Omit<ConversationChange, 'serial'>): Promise<void> {
    this.#isOver = true
    clearInterval(this.#heartbeat)
    const { liveRuns } = this.#runtime
    if (liveRuns.get(keyText(this.key)) === this.#cancel) liveRuns.delete(keyText(this.key))
    return this.write({ ...change, release: true })
  }

  async #renew(): Promise<void> {
    if (this.#isRenewing) return
    this.#isRenewing = true
    // A missed renewal is safe: every real write checks the lease again, and fails the run if the store is still down.
    const [outcome] = await withStore(this.#runtime, (store) => store.renew([this.#lease])).catch(() => [])
    if (outcome && outcome !== 'written') await this.write({}).catch(() => {})
    this.#isRenewing = false
  }
}

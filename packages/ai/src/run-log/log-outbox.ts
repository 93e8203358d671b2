import type { AiError, ConversationKey } from '@troupe/core'
import { isLast, Outbox } from '../broadcasting/outbox.ts'
import { insist, inTime } from '../broadcasting/patience.ts'
import { leaseMsOf } from '../conversations/held-lease.ts'
import { withPlugin } from '../plugins.ts'
import type { Runtime } from '../runtime.ts'

const keepEndedMs = 5 * 60_000

/**
 * Numbers a run's events and writes them to a new log. Until the run ends, the log lasts only as long as a lease and is
 * renewed like one, so its expiry tells followers that the writer has died.
 */
export function logOutbox(
  { config, lifecycle }: Runtime,
  { conversation, runId, hidden }: { conversation: ConversationKey; runId: string; hidden: readonly string[] },
): Outbox {
  const key = { conversation, id: crypto.randomUUID() }
  const leaseMs = leaseMsOf(config)
  let unwritten: string[] = []
  let from = 0

  async function write(ttlMs: number): Promise<boolean> {
    try {
      await withPlugin(config, 'runLog', (log) => inTime(log.append(key, { from, events: unwritten, ttlMs })))
    } catch (error) {
      lifecycle.emit('runLog.failed', { runId, parentRunId: undefined, error: error as AiError })
      return false
    }
    from += unwritten.length
    unwritten = []
    return true
  }

  let hasEnded = false
  const outbox = new Outbox(hidden, async (events) => {
    if (hasEnded) return
    const firstSeq = from + unwritten.length + 1
    unwritten = [...unwritten, ...events.map((event, at) => JSON.stringify({ ...event, runId, seq: firstSeq + at }))]
    hasEnded = events.some(isLast)
    if (hasEnded) clearInterval(heartbeat)
    const isWritten = await write(hasEnded ? keepEndedMs : leaseMs)
    if (hasEnded && !isWritten) void insist(() => write(keepEndedMs))
  })
  const heartbeat = setInterval(() => void outbox.flush(), Math.min(leaseMs / 3, keepEndedMs))
  return outbox
}

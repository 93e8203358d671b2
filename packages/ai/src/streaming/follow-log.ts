import { AiError, type ConversationKey, type LogKey, type NumberedEvent, type StoredMessage } from '@troupe/core'
import { pluginOf, withPlugin } from '../runtime/plugins.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { leaseMsOf, notFound, withStore } from '../runtime/store-access.ts'
import { sleep } from '../support/abort.ts'
import { errorEvent } from '../support/error-event.ts'
import { isLast, withTimeLimit } from './outbox.ts'

const shortestPollMs = 50
const longestPollMs = 400

async function readLog({ config }: Runtime, key: LogKey, from: number): Promise<NumberedEvent[] | undefined> {
  const events = await withPlugin(config, 'runLog', (log) => withTimeLimit(log.read(key, from)))
  return events?.map((event) => JSON.parse(event) as NumberedEvent)
}

export async function follow(
  runtime: Runtime,
  conversation: ConversationKey,
): Promise<AsyncIterableIterator<NumberedEvent> | undefined> {
  pluginOf(runtime.config, 'runLog')
  const id = await withPlugin(runtime.config, 'runLog', (log) => withTimeLimit(log.latest(conversation)))
  const written = id === undefined ? undefined : await readLog(runtime, { conversation, id }, 0)
  const [prompt] = await withStore(runtime, (store) => store.lastTurns(conversation, 1))
  if (!prompt && !(await withStore(runtime, (store) => store.get(conversation)))) throw notFound(conversation)
  if (!id || !written || !prompt || !isCurrent(written, prompt)) return undefined

  // A generator cannot be left while it waits, so leaving also ends the wait.
  const left = new AbortController()
  const events = tail(runtime, { conversation, id }, written, left.signal)
  const reader: AsyncIterableIterator<NumberedEvent> = {
    next: () => events.next(),
    return() {
      left.abort()
      return events.return()
    },
    [Symbol.asyncIterator]: () => reader,
  }
  return reader
}

/** False when the turn was truncated, or a run that is not logged has come since. */
function isCurrent(written: NumberedEvent[], prompt: StoredMessage): boolean {
  const [first] = written
  const last = written.at(-1)
  if (first?.type !== 'start' || first.messageId !== prompt.id) return false
  if (last?.type === 'finish') return last.status === prompt.status
  return last?.type !== 'error' || ['failed', 'cancelled', 'interrupted'].includes(prompt.status)
}

async function* tail(
  runtime: Runtime,
  key: LogKey,
  written: NumberedEvent[],
  left: AbortSignal,
): AsyncGenerator<NumberedEvent, void> {
  yield* written
  let last = written.at(-1)!
  let heardAt = Date.now()
  for (let waitMs = shortestPollMs; !isLast(last);) {
    await sleep(waitMs, left).catch(() => {})
    if (left.aborted) return
    const fresh = await readLog(runtime, key, last.seq).then(
      (events) => {
        heardAt = Date.now()
        return events
      },
      () => (Date.now() - heardAt < leaseMsOf(runtime.config) ? [] : undefined),
    )
    if (!fresh) {
      yield { ...errorEvent(new AiError('connection', 'The log has expired.')), runId: last.runId, seq: last.seq + 1 }
      return
    }
    yield* fresh
    last = fresh.at(-1) ?? last
    waitMs = fresh.length > 0 ? shortestPollMs : Math.min(waitMs * 1.5, longestPollMs)
  }
}

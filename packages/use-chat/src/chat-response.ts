import { type StreamedRun, sseResponse, type TurnEvent } from '@troupe/ai'
import { ChunkWriter } from './chunk-writer.ts'

/** `return` must end a `next` that is waiting, which a generator's does not. */
export type Events = AsyncIterableIterator<TurnEvent>

/**
 * A run in the protocol that `useChat` reads. A dropped connection cancels it only if nothing remembers it.
 *
 * @example
 * export const POST = async (request: Request) => toChatResponse(agent.stream(await request.text(), { resets: true }))
 */
export function toChatResponse(run: Pick<StreamedRun, 'outward'>, init?: ResponseInit): Response {
  return eventsResponse(run.outward(), { init })
}

interface Extras {
  /** What the turn held before these events. It is written after their `start`. */
  earlier?: TurnEvent[]
  /** The client shows `earlier` already. */
  isShown?: boolean
  init?: ResponseInit
}

export function eventsResponse(events: Events, { earlier = [], isShown, init }: Extras = {}): Response {
  async function* write() {
    const writer = new ChunkWriter()
    for await (const event of events) {
      for (const chunk of writer.write(event)) yield chunk
      if (event.type !== 'start') continue
      const before = [...earlier.flatMap((each) => writer.write(each)), ...writer.endWords()]
      if (!isShown) yield* before
    }
    yield '[DONE]' as const
  }
  const chunks = write()
  const headers = new Headers(init?.headers)
  headers.set('x-vercel-ai-ui-message-stream', 'v1')
  const leave = async () => {
    await events.return?.()
    return chunks.return()
  }
  return sseResponse({ next: () => chunks.next(), return: leave }, { ...init, headers })
}

import { type Conversation, type ConversationRef, errorEvent, type TurnEvent } from '@troupe/ai'
import { type Events, eventsResponse } from './chat-response.ts'
import type { ChatAgent } from './options.ts'
import { ignoring } from './refusal.ts'
import type { StartedTurn } from './start-turn.ts'
import { shownEvents } from './stored-events.ts'
import { turnsFrom } from './turns.ts'

// A turn may end between a page's request for history and its request to resume.
const justEndedMs = 60_000
const pause = () => new Promise((resolve) => setTimeout(resolve, 300))

const keyOf = ({ participant, conversationId }: ConversationRef) =>
  JSON.stringify([participant.type, String(participant.id), conversationId])

/**
 * Streams a conversation's latest turn from its start: from this process, the run log or the store. One that
 * was interrupted is carried on.
 */
export class Replays {
  readonly #agent: ChatAgent
  readonly #report: (error: unknown) => void
  readonly #running = new Map<string, StartedTurn>()

  constructor(agent: ChatAgent, report: (error: unknown) => void) {
    this.#agent = agent
    this.#report = report
  }

  /** For a run that holds its conversation's lease. */
  keep(conversation: ConversationRef, turn: StartedTurn): void {
    const key = keyOf(conversation)
    const forget = () => this.#running.get(key) === turn && this.#running.delete(key)
    this.#running.set(key, turn)
    turn.run.response.then(forget, forget)
  }

  async respond(conversation: ConversationRef, carryOn: () => Promise<StartedTurn>): Promise<Response> {
    const here = this.#running.get(keyOf(conversation))
    if (here) return eventsResponse(here.run.outward(), { earlier: here.earlier })
    // A new chat asks too, and must not be told of an error.
    const found = await this.#agent.conversations.get(conversation).catch(ignoring('conversation-not-found'))
    if (found && (found.live || this.#isOursToCarryOn(found) || Date.now() - found.updatedAt < justEndedMs)) {
      return eventsResponse(this.#fromElsewhere(conversation, carryOn))
    }
    return new Response(null, { status: 204, headers: { 'cache-control': 'no-store' } })
  }

  #isOursToCarryOn({ status, live, agent }: Conversation): boolean {
    return status === 'interrupted' && !live && agent === this.#agent.name
  }

  /** Follows the run log. Where that does not have the turn, it waits for the end and gives what was stored. */
  #fromElsewhere(conversation: ConversationRef, carryOn: () => Promise<StartedTurn>): Events {
    const isOursToCarryOn = (found: Conversation) => this.#isOursToCarryOn(found)
    const agent = this.#agent
    const report = this.#report
    const { conversations } = agent
    let followed: Events | undefined
    let hasLeft = false

    async function* read(): AsyncGenerator<TurnEvent, void> {
      try {
        while (!hasLeft) {
          const found = await conversations.get(conversation)
          const { live } = found
          if (isOursToCarryOn(found)) {
            const started = await carryOn().catch(ignoring('conversation-busy'))
            if (!started) {
              await pause()
              continue
            }
            followed = started.run.outward()
            if (hasLeft) return
            yield (await followed.next()).value as TurnEvent
            yield* started.earlier
            return yield* followed
          }
          if (live) followed = await conversations.follow(conversation).catch(ignoring('config'))
          if (followed) return yield* followed
          const [turn] = live ? [] : await turnsFrom(conversations, conversation)
          if (!live && !turn) return
          // Another run may have begun since `live` was read.
          if (turn && (turn[0].status !== 'running' || !(await conversations.get(conversation)).live)) {
            return yield* shownEvents(agent, turn, { live: false })
          }
          await pause()
        }
      } catch (error) {
        report(error)
        yield errorEvent(error)
      }
    }

    const events = read()
    const reader: Events = {
      next: () => events.next(),
      async return() {
        hasLeft = true
        await followed?.return?.()
        return events.return()
      },
      [Symbol.asyncIterator]: () => reader,
    }
    return reader
  }
}

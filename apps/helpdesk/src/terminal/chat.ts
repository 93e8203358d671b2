import { AiError, type Decisions, type Participant, type PendingApproval } from '@troupe/ai'
import type { Helpdesk } from '../helpdesk.ts'
import type { Screen } from './screen.ts'

/** Shows a prompt and gives the line that was typed, or nothing once the input has ended. */
export type Ask = (prompt: string) => Promise<string | undefined>

/** One member of staff talking to the assistant. */
export class Chat {
  readonly #helpdesk: Helpdesk
  readonly #screen: Screen
  readonly #ask: Ask
  readonly #participant: Participant
  #conversationId: string | undefined
  #cancel: (() => Promise<void>) | undefined

  constructor(helpdesk: Helpdesk, participant: Participant, terminal: { screen: Screen; ask: Ask }) {
    this.#helpdesk = helpdesk
    this.#participant = participant
    this.#screen = terminal.screen
    this.#ask = terminal.ask
  }

  /** Takes up the last conversation, with any approval that it still waits for. */
  async continueLast(): Promise<void> {
    const participant = this.#participant
    const { conversations } = this.#helpdesk.ai
    const [last] = (await conversations.list({ participant, limit: 1 })).items
    if (!last) return
    this.#conversationId = last.id
    this.#screen.note(`Continuing "${last.title}".`)
    await this.#decide(await conversations.pendingApprovals({ participant, conversationId: last.id }))
  }

  async send(input: string | Decisions): Promise<void> {
    const run = this.#helpdesk.assistant.stream(input, {
      participant: this.#participant,
      conversationId: this.#conversationId,
    })
    this.#cancel = () => run.cancel()
    const { conversationId, pendingApprovals } = await this.#screen.show(run).finally(() => (this.#cancel = undefined))
    this.#conversationId = conversationId
    await this.#decide(pendingApprovals)
  }

  /** Stops the answer that is being written. False if there is none. */
  interrupt(): boolean {
    return this.#cancel?.() !== undefined
  }

  async converse(): Promise<void> {
    this.#screen.note(
      'Ask about an order, an invoice or a policy. /new starts another conversation, and Ctrl+D leaves.',
    )
    for (let line; (line = (await this.#ask('> '))?.trim()) !== undefined;) {
      if (line === '/new') this.#conversationId = undefined
      else if (line) await this.send(line).catch((error: unknown) => this.#report(error))
    }
  }

  #report(error: unknown): void {
    if (!(error instanceof AiError)) throw error
    this.#conversationId = error.conversationId ?? this.#conversationId
    this.#screen.note(error.message, 'red')
  }

  async #decide(pending: PendingApproval[]): Promise<void> {
    if (pending.length === 0) return
    const decisions: Record<string, boolean> = {}
    for (const { id, tool, input, reason = '' } of pending) {
      this.#screen.note(`${tool} ${JSON.stringify(input)}: ${reason}`, 'yellow')
      const answer = await this.#ask('Approve? [y/N] ')
      if (answer === undefined)
        return this.#screen.note('\nLeft undecided. Start the chat in a terminal to decide.', 'yellow')
      decisions[id] = /^y(es)?$/i.test(answer.trim())
    }
    await this.send({ decisions })
  }
}

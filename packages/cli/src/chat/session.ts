import { confirm, isCancel, text } from '@clack/prompts'
import {
  type Agent,
  type Ai,
  AiError,
  type CallOptions,
  type Decisions,
  type Participant,
  type PendingApproval,
} from '@troupe/ai'
import { answerTo, isInteractive } from '../ask.ts'
import { describeError } from '../describe-error.ts'
import { Exit } from '../exit.ts'
import { printable } from '../printable.ts'
import { note, showRun } from './show-run.ts'

interface Settings extends Pick<CallOptions, 'context' | 'model'> {
  participant: Participant
  /** For every approval, in place of asking. */
  decision: boolean | undefined
}

/** One participant talking to one agent. */
export class Session {
  readonly #ai: Ai
  readonly #agent: Agent
  readonly #settings: Settings
  #conversationId: string | undefined

  constructor(ai: Ai, agent: Agent, settings: Settings) {
    this.#ai = ai
    this.#agent = agent
    this.#settings = settings
  }

  /** Takes up the last conversation. True if it was waiting for decisions, which have now been made. */
  async continueLast(): Promise<boolean> {
    const { participant } = this.#settings
    const { conversations } = this.#ai
    const [last] = (await conversations.list({ participant, agent: this.#agent.name, limit: 1 })).items
    if (!last) return false
    this.#conversationId = last.id
    note(`Continuing "${last.title}".`)
    const pending = await conversations.pendingApprovals({ participant, conversationId: last.id })
    await this.#decide(pending)
    return pending.length > 0
  }

  async converse(): Promise<void> {
    note(`Talking to ${this.#agent.name}. /new starts again, Ctrl+C stops an answer, and /exit leaves.`)
    for (;;) {
      const typed = await text({ message: 'You' })
      const line = isCancel(typed) ? '/exit' : typed.trim()
      if (line === '/exit') return
      if (line === '/new') this.#conversationId = undefined
      else if (line) await this.send(line).catch((error: unknown) => note(describeError(error), 'red'))
    }
  }

  async send(input: string | Decisions): Promise<void> {
    const { participant, context, model } = this.#settings
    const run = this.#agent.stream(input, { participant, context, model, conversationId: this.#conversationId })
    const cancel = () => void run.cancel()
    process.once('SIGINT', cancel)
    const { conversationId, pendingApprovals } = await showRun(run)
      .catch((error: unknown) => {
        if (!(error instanceof AiError)) throw error
        this.#conversationId ??= error.conversationId
        throw error.code === 'cancelled' ? new Exit('cancelled', 'Stopped.') : error
      })
      .finally(() => process.off('SIGINT', cancel))
    this.#conversationId = conversationId
    await this.#decide(pendingApprovals)
  }

  async #decide(pending: PendingApproval[]): Promise<void> {
    if (pending.length === 0) return
    const decisions: Record<string, boolean> = {}
    for (const approval of pending) decisions[approval.id] = this.#settings.decision ?? (await askToApprove(approval))
    await this.send({ decisions })
  }
}

function askToApprove({ tool, input, reason }: PendingApproval): Promise<boolean> {
  const call = printable(`${tool} ${JSON.stringify(input)}${reason ? ` (${reason})` : ''}`)
  if (isInteractive()) return answerTo(confirm({ message: `Approve ${call}?`, initialValue: false }))
  throw new Exit('undecided', `${call} needs approval. Add --approve or --reject, or use a terminal.`)
}

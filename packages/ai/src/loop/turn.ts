import { AiError, type Message } from '@troupe/core'
import type { HistoryMessage } from '../agents/settings.ts'
import type { Entry } from '../conversations/entries.ts'
import type { Transcript } from '../conversations/transcript.ts'
import { threadOf } from '../conversations/turn-reading.ts'
import { lazy } from '../lazy.ts'
import { resolveModels, targetName } from '../models/resolve-models.ts'
import type { StructuredOutput } from '../schemas/structured-output.ts'
import type { Reply } from './ask-model.ts'
import type { PreparedHistory } from './prepared-history.ts'
import { type Run, valueFor } from './run.ts'
import { openToolbox, type Toolbox } from './toolbox.ts'

/** An agent's settings, worked out for one run. */
export interface Plan {
  instructions: string | undefined
  /** History that the application gave. */
  messages: Message[]
  toolbox: Toolbox
  output: StructuredOutput | undefined
  /** What is left of the failover list. */
  models: string[]
}

/** One agent's share of a turn. */
export interface Turn {
  run: Run
  plan: Plan
  transcript: Transcript
  /** Reads the reply that is arriving now. */
  replySoFar?: () => Reply
  /** What the last request sent, for the next one to add to. */
  history?: PreparedHistory
  /** Set when middleware answers in place of the model. */
  ownAnswer?: string
}

export const ownThread = ({ run, transcript }: Turn): Entry[] =>
  threadOf(transcript.entries, run.within?.origin.parentCallId)

/** Marks an entry as this agent's. */
export const placeIn = ({ within }: Run) => within && { parentCallId: within.origin.parentCallId }

const loadOutputs = lazy(() => import('../schemas/structured-output.ts'))
const outputs = new WeakMap<object, StructuredOutput>()

export async function makePlan(run: Run, prompt: string): Promise<Plan> {
  const { settings, agent } = run
  if (agent.output && !outputs.has(agent.output))
    outputs.set(agent.output, new (await loadOutputs()).StructuredOutput(agent.output))
  const models = resolveModels(run.runtime.config, 'text', settings.model).map(targetName)
  const [instructions, messages = [], toolbox] = await Promise.all([
    valueFor(run, settings.instructions, prompt),
    valueFor(run, settings.messages, prompt),
    openToolbox(run, prompt),
  ])
  const output = agent.output && outputs.get(agent.output)
  return { instructions: instructions || undefined, messages: messages.map(checkMessage), toolbox, output, models }
}

function checkMessage(message: HistoryMessage, at: number): Message {
  if (message?.role === 'user' || message?.role === 'assistant' || message?.role === 'tool') {
    if ('parts' in message && Array.isArray(message.parts)) return message
    if ('content' in message && typeof message.content === 'string' && (message.role as string) !== 'tool') {
      return { role: message.role, parts: [{ type: 'text', text: message.content }] }
    }
  }
  throw new AiError(
    'invalid-request',
    `messages[${at}] must be { role: 'user' | 'assistant', content: string }, or come from response.toMessages(). A system prompt goes in instructions.`,
  )
}

import {
  type Agent,
  AiError,
  type ConversationRef,
  type PendingApproval,
  Refusal,
  type StreamedRun,
  type TurnEvent,
} from '@troupe/ai'
import type { ChatSettings } from './options.ts'
import { ignoring } from './refusal.ts'
import { keptEvents, type Turn } from './stored-events.ts'
import type { Submission } from './submission.ts'
import { turnsFrom } from './turns.ts'

export interface StartedTurn {
  run: StreamedRun
  /** What the turn held before this run. */
  earlier: TurnEvent[]
}

export interface Caller {
  agent: Agent
  conversation: ConversationRef
  context: unknown
  repeatTools: ChatSettings<never>['repeatTools']
  mayDecide(calls: PendingApproval[]): Promise<boolean>
}

type Prompting = Exclude<Submission, { action: 'decide' }>

export async function startTurn(caller: Caller, submission: Submission): Promise<StartedTurn> {
  if (submission.action === 'decide') return decide(caller, submission)
  if (submission.action === 'send') return send(caller, submission)

  const { agent, conversation } = caller
  const found = await agent.conversations.get(conversation).catch(ignoring('conversation-not-found'))
  // A live run could start a tool after the check below.
  if (found?.live) throw new AiError('conversation-busy', 'A run is live in the conversation.')
  const turns = found ? await turnsFrom(agent.conversations, conversation, ({ id }) => id === submission.messageId) : []
  // The request that first brought this message never got as far as the store.
  if (!turns[0]) return send(caller, submission)
  if (submission.action === 'regenerate') return regenerate(caller, turns[0], turns.slice(1))

  const { text, ...prompt } = await submission.readPrompt()
  await undo(caller, turns, prompt.messageId)
  return { run: agent.stream(text, { ...optionsOf(caller), ...prompt }), earlier: [] }
}

function optionsOf({ agent, conversation, context }: Caller) {
  const resets = !agent.withoutBroadcasting.some((type) => type === 'step-start' || type === 'step-reset')
  return { ...conversation, context, resets }
}

async function send(caller: Caller, submission: Prompting): Promise<StartedTurn> {
  const { agent, conversation } = caller
  const { text, ...prompt } = await submission.readPrompt()
  const [last] = (await turnsFrom(agent.conversations, conversation).catch(ignoring('conversation-not-found'))) ?? []
  return {
    run: agent.stream(text, { ...optionsOf(caller), ...prompt, create: !submission.continues }),
    earlier: last?.[0].id === prompt.messageId ? keptEvents(agent, last) : [],
  }
}

async function decide(caller: Caller, { decisions }: Submission & { action: 'decide' }): Promise<StartedTurn> {
  const { agent, conversation } = caller
  const [turn] = await turnsFrom(agent.conversations, conversation)
  const earlier = turn ? keptEvents(agent, turn) : []
  // Only a request that the browser may see is the browser's to answer.
  const requests = earlier.filter((event) => event.type === 'tool-approval-request')
  const calls = requests.filter(({ id }) => Object.hasOwn(decisions, id)).map(({ type: _type, ...call }) => call)
  if (calls.length < Object.keys(decisions).length) throw new AiError('approval-mismatch', 'A decision has no call.')
  if (!(await caller.mayDecide(calls))) throw new Refusal('You may not decide this.', { status: 403 })

  for (const { id } of calls) earlier.push({ type: 'decision', id, approved: decisions[id]!.action === 'approve' })
  return { run: agent.stream({ decisions }, optionsOf(caller)), earlier }
}

/** Goes on with a turn that a deploy or a crash has interrupted. */
export async function carryOn(caller: Caller): Promise<StartedTurn> {
  const { agent, conversation } = caller
  const [turn] = await turnsFrom(agent.conversations, conversation)
  // Between the two reads, someone may have stopped it or gone on.
  if (turn?.[0].status !== 'interrupted' && turn?.[0].status !== 'running') {
    throw new AiError('conversation-busy', 'The turn is not interrupted any more.')
  }
  return { run: agent.resumeStream(optionsOf(caller)), earlier: keptEvents(agent, turn) }
}

/** Answers the stored prompt again. A turn that broke off is carried on instead, which repeats none of its tools. */
async function regenerate(caller: Caller, turn: Turn, later: Turn[]): Promise<StartedTurn> {
  const { agent } = caller
  const [prompt] = turn
  const firstReply = turn.find(({ role }) => role === 'assistant')
  if (prompt.agent !== agent.name) throw new Refusal('Another assistant wrote this answer.', { status: 409 })
  const brokeOff = ['failed', 'cancelled', 'interrupted', 'running'].includes(prompt.status)
  const carriesOn = brokeOff && later.length === 0 && unrepeatable(caller, [turn])
  const from = firstReply ?? later[0]?.[0]
  if (from && !carriesOn) await undo(caller, [turn, ...later], from.id)
  return { run: agent.resumeStream(optionsOf(caller)), earlier: carriesOn ? keptEvents(agent, turn) : [] }
}

function unrepeatable({ repeatTools }: Caller, turns: Turn[]): boolean {
  if (repeatTools === true) return false
  return turns.flat().some((message) => {
    if (message.role !== 'tool' || message.changedNothing || message.decision?.action === 'reject') return false
    // A tool that asks a question has run as far as that.
    const hasRun = message.state === 'started' || message.state === 'done' || message.question?.message !== undefined
    return hasRun && !(repeatTools || []).includes(message.name)
  })
}

async function undo(caller: Caller, turns: Turn[], messageId: string): Promise<void> {
  if (unrepeatable(caller, turns)) {
    throw new Refusal('Tools have run since this message, so it cannot be answered again. Send a new message.', {
      status: 409,
    })
  }
  await caller.agent.conversations.truncate({ ...caller.conversation, messageId })
}

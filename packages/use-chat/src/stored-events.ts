import { type ConversationMessage, type TurnEvent, turnEvents } from '@troupe/ai'
import type { ChatAgent } from './options.ts'

/** A turn's prompt, and then all that followed it. */
export type Turn = [ConversationMessage & { role: 'user' }, ...ConversationMessage[]]

// What another agent keeps on the server is not known here.
const ofAnyAgent = ['start', 'step-start', 'text-delta', 'finish', 'error']

/** The events that a browser would have had of a stored turn. */
export function shownEvents(agent: ChatAgent, turn: Turn, options?: { live: boolean }): TurnEvent[] {
  const isOwn = turn[0].agent === agent.name
  return turnEvents(turn, options).filter(
    ({ type }) => !agent.withoutBroadcasting.includes(type) && (isOwn || ofAnyAgent.includes(type)),
  )
}

/** The same between its start and its end, for a run that carries it on. The next reply replaces one that was cut short. */
export function keptEvents(agent: ChatAgent, [prompt, ...rest]: Turn): TurnEvent[] {
  const kept = rest.filter((message) => message.role !== 'assistant' || !message.partial)
  return shownEvents(agent, [prompt, ...kept]).filter(({ type }) => !['start', 'finish', 'error'].includes(type))
}

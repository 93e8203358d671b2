import type { ErrorCode, Message } from '@troupe/core'
import type { Entry } from './entries.ts'
import { isCall, isReply, messagesOf, threadOf } from './turn-reading.ts'

const refusals: readonly (ErrorCode | undefined)[] = [
  'invalid-request',
  'context-overflow',
  'content-filter',
  'too-large',
]

/**
 * Earlier turns as the model is sent them. Whatever a provider refused would make every later prompt fail too, so the
 * end of such a turn is withheld: its prompt if it got no reply, or else the output of its last tools.
 */
export function historyOf(turns: Entry[][], warnings: Set<string>): Message[] {
  return turns.flatMap((turn) => {
    const thread = threadOf(turn)
    const prompt = thread[0]
    if (prompt?.role !== 'user' || !refusals.includes(prompt.failure)) return messagesOf(thread)

    warnings.add(`The end of an earlier turn was not sent, because it had failed as ${prompt.failure}.`)
    const lastReply = thread.findLastIndex((entry) => isReply(entry) && !entry.partial)
    if (lastReply < 0) return []
    const output = `This call's output is left out, because the request that held it failed as ${prompt.failure}.`
    return messagesOf(
      thread.map((entry, at) =>
        at > lastReply && isCall(entry) && !entry.result?.isError ? { ...entry, result: { output } } : entry,
      ),
    )
  })
}

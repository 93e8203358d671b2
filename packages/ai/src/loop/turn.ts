import { AiError } from '@troupe/core'
import type { AgentResponse } from '../api/response.ts'
import { StructuredOutput } from '../schemas/structured-output.ts'
import { untilAborted } from '../support/abort.ts'
import { textOf } from '../support/messages.ts'
import type { ReplyEntry } from '../transcript/entries.ts'
import { callEntriesOf, finishedReplies } from '../transcript/read-turn.ts'
import { runCalls } from './calls.ts'
import { buildResponse } from './response.ts'
import { ownThread, placeIn, type Turn } from './scope.ts'
import { runStep } from './step.ts'

/**
 * The one loop. It reads its next move from the transcript alone, so a new prompt, decisions and recovery from a crash
 * are all the same to it. It ends at once on abort, whatever it is waiting for.
 */
export async function runTurn(turn: Turn): Promise<AgentResponse> {
  const { run, plan } = turn
  for (let isFirstLook = true; ; isFirstLook = false) {
    run.signal.throwIfAborted()
    const thread = ownThread(turn)
    const replies = finishedReplies(thread)
    const reply = replies.at(-1)
    const awaitsReply = !reply || thread.some((entry) => entry.role === 'user' && entry.seq > reply.seq)

    if (!awaitsReply) {
      const calls = callEntriesOf(thread, reply)
      // A step runs its own calls, so only those of an earlier run can be left over.
      if (isFirstLook) await untilAborted(run.signal, () => runCalls(turn, reply))
      if (calls.some((call) => call.state !== 'done')) return buildResponse(turn, 'paused')
      if (calls.some((call) => call.endsRun)) return buildResponse(turn, 'rejected')

      if (calls.length === 0 && (!reply.paused || reply.last)) {
        const { output } = plan
        if (!output) return buildResponse(turn, 'complete')
        const read = await untilAborted(run.signal, () => readOutput(turn, output, reply))
        if (read) return buildResponse(turn, 'complete', read.value)
      }
    }
    await runStep(turn, replies.length)
  }
}

/** Gives the valid output. The first time that there is none, it asks for a repair and gives nothing. */
async function readOutput(
  turn: Turn,
  output: StructuredOutput,
  reply: ReplyEntry,
): Promise<{ value: unknown } | undefined> {
  const { run, transcript } = turn
  const text = textOf(reply)
  const details = { text, provider: reply.provider }
  if (reply.finishReason === 'content-filter') {
    throw new AiError(
      'content-filter',
      'The model declined to give the output. What it said is in the error’s text.',
      details,
    )
  }
  const read = await output.read(text, run.runtime.limits.jsonDepth)
  if (read.problem === undefined) {
    if (!run.within) run.emit?.({ type: 'partial-output', output: read.json })
    return read
  }
  if (turn.ownAnswer !== undefined || ownThread(turn).some((entry) => entry.role === 'user' && entry.repair)) {
    const advice = reply.finishReason === 'length' ? ' It was cut at the token limit: raise maxTokens.' : ''
    throw new AiError('invalid-output', `The reply does not fit the output schema. ${read.problem}${advice}`, details)
  }
  run.signal.throwIfAborted()
  const request = `Your reply does not fit the required schema. ${read.problem}\nReply again, with only the corrected JSON.`
  transcript.add({ role: 'user', parts: [{ type: 'text', text: request }], repair: true, ...placeIn(run) })
  return undefined
}

import { AiError, type ToolCallPart, ToolError } from '@troupe/core'
import type { CallEntry, ReplyEntry } from '../conversations/entries.ts'
import { callEntriesOf, callsIn, inputOf, outcomeUnknown, toolResultOf } from '../conversations/turn-reading.ts'
import { validate } from '../schemas/validate.ts'
import { executeTool, ToolTimeout } from './execute-tool.ts'
import { loadSubAgents } from './load-sub-agents.ts'
import type { Callable } from './toolbox.ts'
import { ownThread, type Turn } from './turn.ts'

type Result = NonNullable<CallEntry['result']>

const errorResult = (output: string): Result => ({ output, isError: true })
const shownInputLength = 500

/** Takes each of a reply's calls as far as it can go, all at once. A failure is thrown when the others have settled. */
export async function runCalls(turn: Turn, reply: ReplyEntry): Promise<void> {
  const calls = callEntriesOf(ownThread(turn), reply)
  if (calls.length === 0) return
  const parts = callsIn(reply)
  const outcomes = await Promise.allSettled(calls.map((call, at) => advance(turn, call, parts[at]!)))
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason
}

async function advance(turn: Turn, call: CallEntry, part: ToolCallPart): Promise<void> {
  if (call.state === 'done' || call.state === 'awaiting-approval') return
  const { run, plan, transcript } = turn
  const callable = plan.toolbox.callables.get(call.name)
  // A sub-agent can always go on, since its own calls were saved one by one.
  if (call.state === 'started' && !callable?.agent && !callable?.tool.idempotent)
    return finish(turn, call, errorResult(outcomeUnknown))
  if (!callable) {
    const names = [...plan.toolbox.callables.keys()].join(', ') || 'none'
    return finish(
      turn,
      call,
      errorResult(`There is no tool named ${JSON.stringify(call.name)}. The tools are: ${names}.`),
    )
  }
  if (part.malformedInput !== undefined) {
    const shown = part.malformedInput.slice(0, shownInputLength).toWellFormed()
    return finish(
      turn,
      call,
      errorResult(`The arguments were cut short or are not a JSON object, so the tool was not run: ${shown}`),
    )
  }

  const input = inputOf(call, part)
  let admitted: Awaited<ReturnType<typeof admit>>
  try {
    admitted = await admit(callable, call, input)
  } catch (thrown) {
    return finishAsThrown(turn, call, thrown)
  }
  run.signal.throwIfAborted()
  if (admitted.verdict) {
    call.state = 'awaiting-approval'
    if (typeof admitted.verdict === 'string') call.reason = admitted.verdict
    transcript.changed(call)
    return transcript.save()
  }

  if (!callable.agent || call.state !== 'started') await transcript.saveStart(call, run.signal)
  if (callable.agent) {
    const { runSubAgent } = await loadSubAgents()
    const outcome = await runSubAgent(turn, callable, call, input['task'] as string)
    return outcome && finish(turn, call, outcome.result, outcome.endsRun)
  }
  let result: Result
  try {
    result = await executeTool(run, callable, call, { raw: input, parsed: admitted.parsed })
  } catch (thrown) {
    return finishAsThrown(turn, call, thrown)
  }
  await finish(turn, call, result)
}

/** Validates the input and, unless a person has decided, asks the tool's rule. The tool gets a copy that it may change. */
async function admit({ input: schema, needsApproval, context }: Callable, call: CallEntry, input: object) {
  const validation = await validate(schema, JSON.parse(JSON.stringify(input)))
  if (validation.problem !== undefined)
    throw new ToolError(`The input is not valid, so the tool was not run. ${validation.problem}`)
  const parsed = validation.value
  if (call.state !== 'open') return { parsed }
  return {
    parsed,
    verdict: typeof needsApproval === 'function' ? await needsApproval(parsed, { context }) : needsApproval,
  }
}

/** The application's code for a call has thrown, so the call is done. Only a `ToolError`'s words reach the model. */
async function finishAsThrown(turn: Turn, call: CallEntry, thrown: unknown): Promise<void> {
  if (thrown instanceof ToolError) return finish(turn, call, errorResult(thrown.message))
  await finish(turn, call, errorResult(thrown instanceof ToolTimeout ? outcomeUnknown : 'The tool failed.'))
  const cause = thrown instanceof ToolTimeout ? thrown.cause : thrown
  throw new AiError('tool-failed', `The tool "${call.name}" failed. The error's cause is what it threw.`, { cause })
}

async function finish({ run, transcript }: Turn, call: CallEntry, result: Result, endsRun?: boolean): Promise<void> {
  run.signal.throwIfAborted()
  call.state = 'done'
  call.result = result
  if (endsRun) call.endsRun = true
  transcript.changed(call)
  await transcript.save()
  run.emit?.({ type: 'tool-result', ...toolResultOf(call), ...run.within?.origin })
}

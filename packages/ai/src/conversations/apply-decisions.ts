import { AiError, type JsonObject, type TurnStatus } from '@troupe/core'
import type { Run } from '../loop/run.ts'
import { subRun } from '../loop/sub-agent.ts'
import { openToolbox, type Toolbox } from '../loop/toolbox.ts'
import { validate } from '../schemas/validate.ts'
import { type Decisions, matchDecisions } from './decisions.ts'
import type { CallEntry, Entry } from './entries.ts'
import type { Transcript } from './transcript.ts'
import { approvalOf, awaitingCalls, isCall, toolResultOf } from './turn-reading.ts'

interface Caller {
  run: Run
  toolbox: Toolbox
}

/**
 * Checks all decisions, then marks them in the transcript for one `save` to store. Gives a function that reports them.
 */
export async function applyDecisions(
  { run, plan }: { run: Run; plan: { toolbox: Toolbox } },
  transcript: Transcript,
  status: TurnStatus,
  decisions: Decisions,
): Promise<() => void> {
  const { entries } = transcript
  const decided = matchDecisions(status === 'awaiting-approval' ? awaitingCalls(entries) : [], decisions)
  for (const [call, decision] of decided) {
    if (decision.action === 'edit')
      await checkEdit(await callerOf(call, entries, { run, toolbox: plan.toolbox }), call, decision.input)
  }
  run.signal.throwIfAborted()

  for (const [call, decision] of decided) {
    call.decision = { ...decision, runId: run.ids.runId, afterSeq: entries.at(-1)!.seq }
    call.state = decision.action === 'reject' ? 'done' : 'approved'
    if (decision.action === 'reject') {
      call.result = { output: decision.result ?? 'A person rejected this call, so it was not run.', isError: true }
      if (decision.result === undefined) call.endsRun = true
    }
    transcript.changed(call)
  }

  return () => {
    for (const [call, decision] of decided) {
      const approval = approvalOf(entries, call)
      const { agent, parentCallId } = approval
      run.runtime.lifecycle.emit('approval.resolved', { ...run.ids, approval, decision })
      if (call.result) run.emit?.({ type: 'tool-result', ...toolResultOf(call), ...(agent && { agent, parentCallId }) })
    }
  }
}

/** The agent that made a call, found by walking down from the outermost one. */
async function callerOf(call: CallEntry, entries: Entry[], outermost: Caller): Promise<Caller | undefined> {
  const parentCall = entries.filter(isCall).find((entry) => entry.callId === call.parentCallId)
  if (!parentCall) return outermost
  const above = await callerOf(parentCall, entries, outermost)
  const callable = above?.toolbox.callables.get(parentCall.name)
  if (!above || !callable?.agent) return undefined
  const run = subRun(above.run, callable, parentCall.callId)
  return { run, toolbox: await openToolbox(run, '') }
}

async function checkEdit(caller: Caller | undefined, call: CallEntry, input: JsonObject): Promise<void> {
  const callable = caller?.toolbox.callables.get(call.name)
  const { problem } = callable
    ? await validate(callable.input, structuredClone(input))
    : { problem: 'The agent no longer has that tool.' }
  if (problem === undefined) return
  throw new AiError(
    'invalid-request',
    `Nothing was decided, because the edited input for "${call.callId}" (${call.name}) is not valid. ${problem}`,
  )
}

import { AiError, ToolError } from '@troupe/core'
import { confined } from '../abort.ts'
import type { AgentInternals } from '../agents/internals.ts'
import type { AgentResponse } from '../agents/response.ts'
import type { CallEntry } from '../conversations/entries.ts'
import { threadOf } from '../conversations/turn-reading.ts'
import { driveTurn } from './drive-turn.ts'
import { reportCall, resultOf, throughToolMiddleware } from './execute-tool.ts'
import { runAgent } from './run-agent.ts'
import { type Run, scopeOf, settle } from './run.ts'
import { type Callable, openToolbox, type Toolbox } from './toolbox.ts'
import { makePlan, placeIn, type Turn } from './turn.ts'
import { userParts } from './user-parts.ts'

type AgentCallable = Callable & { agent: AgentInternals }
type Result = NonNullable<CallEntry['result']>

/** The run of a sub-agent: its own settings, with its parent's context, signal, stream and warnings. */
export function subRun(parent: Run, { agent, context, spec }: AgentCallable, parentCallId: string): Run {
  const depth = (parent.within?.depth ?? 0) + 1
  const { agentDepth } = parent.runtime.limits
  if (depth > agentDepth) {
    throw new AiError(
      'too-large',
      `Sub-agents are nested more than ${agentDepth} deep at "${spec.name}". Raise limits.agentDepth to allow it.`,
    )
  }
  return {
    ...parent,
    ...settle(agent, {}),
    ids: { ...parent.ids, runId: crypto.randomUUID(), parentRunId: parent.ids.runId, agent: spec.name },
    context,
    within: { parent, depth, origin: { agent: spec.name, parentCallId } },
  }
}

/** Opens the tools of every sub-agent within reach, which refuses one that could pause a run that nothing remembers. */
export async function refuseHiddenPauses(run: Run, toolbox: Toolbox, seen = new Set<AgentInternals>()): Promise<void> {
  if ((run.within?.depth ?? 0) >= run.runtime.limits.agentDepth) return
  for (const callable of toolbox.callables.values()) {
    if (!callable.agent || seen.has(callable.agent)) continue
    seen.add(callable.agent)
    const inner = subRun(run, callable, '')
    await refuseHiddenPauses(inner, await openToolbox(inner, ''), seen)
  }
}

/** Starts the sub-agent, or carries on its saved transcript. Gives nothing while it waits for an approval. */
export async function runSubAgent(
  { run: parent, transcript }: Turn,
  callable: AgentCallable,
  call: CallEntry,
  task: string,
): Promise<{ result: Result; endsRun?: boolean } | undefined> {
  const inner = subRun(parent, callable, call.callId)
  const hasBegun = threadOf(transcript.entries, call.callId).length > 0

  let response: AgentResponse | undefined
  async function work(input: unknown, signal: AbortSignal): Promise<unknown> {
    const run = { ...inner, signal }
    const start = hasBegun
      ? ({ kind: 'resume' } as const)
      : ({ kind: 'prompt', text: (input as { task: string }).task } as const)
    response = await runAgent(run, start, async (prompt, ownAnswer) => {
      const plan = await makePlan(run, prompt.text)
      if (prompt.kind === 'prompt') {
        transcript.add({ role: 'user', parts: await userParts(run, prompt), agent: run.ids.agent, ...placeIn(run) })
        await transcript.save()
      }
      return driveTurn({ run, plan, transcript, ownAnswer })
    })
    return run.agent.output ? response.output : response.text
  }

  const invocation = { ...scopeOf(parent), id: call.callId, name: call.name, input: { task } }
  const workThroughLayers = async (signal: AbortSignal) =>
    throughToolMiddleware(parent, invocation, callable, invocation.input, (input) => work(input, signal))
  let result: Result
  try {
    result = await reportCall(parent, call, invocation.input, async () =>
      resultOf(parent, await confined(parent.signal, workThroughLayers)),
    )
  } catch (error) {
    // Any other failure leaves the call started, so that a resumed run goes on inside it.
    if (!(error instanceof ToolError)) throw error
    return { result: { output: error.message, isError: true } }
  }
  if (response?.status === 'awaiting-approval') return undefined
  if (response?.status !== 'rejected') return { result }
  return {
    result: { output: 'A person rejected one of this agent’s calls, so it stopped.', isError: true },
    endsRun: true,
  }
}

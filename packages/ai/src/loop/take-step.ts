import { AiError, type AssistantPart, type Message } from '@troupe/core'
import { confined } from '../abort.ts'
import { layersOf, middlewareAsModel, type StepReply, type StepRequest, throughLayers } from '../agents/middleware.ts'
import type { Entry, ReplyEntry } from '../conversations/entries.ts'
import { callsIn, familyOf, isReply, messagesOf, textOf, usageOf } from '../conversations/turn-reading.ts'
import { dropAbsentNulls } from '../schemas/drop-absent-nulls.ts'
import { completeUsage, totalTokens } from '../usage.ts'
import { askModel, type Reply } from './ask-model.ts'
import { repliesSincePause } from './build-response.ts'
import { type Run, scopeOf } from './run.ts'
import { StepOutput } from './step-output.ts'
import { ownThread, placeIn, type Turn } from './turn.ts'

const defaultMaxSteps = 20

/** Asks for the next reply, and saves it with an open entry for each of its calls. */
export async function takeStep(turn: Turn, index: number): Promise<ReplyEntry> {
  const { run, plan, transcript } = turn
  const thread = ownThread(turn)
  const leftOver = partialReplyIn(thread)
  if (leftOver) thread.splice(thread.indexOf(leftOver), 1)
  const isRepair = thread.some((entry) => entry.role === 'user' && entry.repair)
  const isLast = isRepair || index + 1 >= (run.settings.maxSteps ?? defaultMaxSteps)
  const hasTools = plan.toolbox.specs.length > 0

  const current = messagesOf(thread)
  const messages = plan.messages.concat(run.within ? [] : transcript.history, current)
  const request = stepRequest(turn, index, isLast && hasTools ? 'none' : 'auto', messages)
  const followsText = run.emit !== undefined && repliesSincePause(turn).some((reply) => textOf(reply))
  const output = new StepOutput(run, { index, output: plan.output, followsText })
  const reply: Reply =
    turn.ownAnswer === undefined ? await ask(turn, request, current[0], output) : asReply(turn.ownAnswer)
  if (!output.hasBegun) output.showWhole(reply.parts)
  run.signal.throwIfAborted()
  turn.replySoFar = undefined
  plan.models = plan.models.slice(Math.max(plan.models.indexOf(`${reply.provider}/${reply.model}`), 0))

  const parts = reply.parts.map((part) => finishCall(turn, part))
  const calls = callsIn({ parts })
  const last = isLast && !isRepair && (hasTools || calls.length > 0 || reply.paused)
  const entry = transcript.add({ ...reply, role: 'assistant', parts, ...(last && { last }), ...placeIn(run) }, leftOver)
  if (!isLast && reply.finishReason !== 'content-filter') {
    for (const { id, name } of calls) {
      transcript.add({
        role: 'tool',
        callId: id,
        name,
        state: 'open',
        ...placeIn(run),
      })
    }
  }
  await transcript.save()
  for (const { id, name, input } of calls) run.emit?.({ type: 'tool-call', id, name, input, ...run.within?.origin })
  return entry
}

/** What an earlier attempt at this step left behind. The next reply takes its place. */
const partialReplyIn = (thread: Entry[]) => thread.find((entry) => isReply(entry) && entry.partial)

/** Keeps the words of a reply that the end of the run has cut short. */
export function keepPartialReply(turn: Turn): void {
  const reply = turn.replySoFar?.()
  const parts = reply?.parts.filter(
    (part) => part.type === 'text' || part.type === 'reasoning' || part.type === 'source',
  )
  if (!reply || !parts?.length) return
  turn.transcript.add(
    { ...reply, role: 'assistant', parts, partial: true, paused: undefined },
    partialReplyIn(ownThread(turn)),
  )
}

function finishCall({ plan, transcript }: Turn, part: AssistantPart): AssistantPart {
  if (part.type !== 'tool-call') return part
  const schema = plan.toolbox.callables.get(part.name)?.spec.inputSchema
  return {
    ...part,
    id: transcript.uniqueCallId(part.id),
    input: schema ? dropAbsentNulls(part.input, schema) : part.input,
  }
}

function stepRequest(
  { run, plan }: Turn,
  index: number,
  toolChoice: StepRequest['toolChoice'],
  messages: Message[],
): StepRequest {
  const { settings } = run
  return {
    index,
    toolChoice,
    model: plan.models,
    instructions: plan.instructions,
    messages,
    tools: plan.toolbox.specs,
    providerTools: plan.toolbox.providerTools,
    output: plan.output?.wireSchema,
    maxTokens: settings.maxTokens,
    temperature: settings.temperature,
    topP: settings.topP,
    reasoning: settings.reasoning,
    promptCache: settings.promptCache,
    providerOptions: settings.providerOptions,
    ...scopeOf(run),
  }
}

/** Asks the model, through any step middleware. */
function ask(turn: Turn, request: StepRequest, prompt: Message | undefined, output: StepOutput): Promise<Reply> {
  const { run } = turn
  const layers = layersOf(run.middleware, 'step')
  if (layers.length === 0) return askModel({ turn, request, prompt, output, signal: run.signal, hasOnlyGrown: true })

  async function innermost(changed: StepRequest, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted()
    if (!output.takeBack()) {
      throw new AiError(
        'config',
        'Step middleware asked again after output had been streamed. That needs stream(…, { resets: true }).',
      )
    }
    return askModel({ turn, request: changed, prompt, output, signal, hasOnlyGrown: false })
  }
  return confined(run.signal, (signal) =>
    throughLayers(layers, request, (changed) => innermost(changed, signal), asReply),
  )
}

function asReply(answer: StepReply | string): StepReply {
  if (typeof answer === 'string') {
    return {
      ...middlewareAsModel,
      parts: [{ type: 'text', text: answer }],
      finishReason: 'stop',
      usage: completeUsage(),
    }
  }
  if (!Array.isArray(answer?.parts))
    throw new AiError('config', 'Step middleware must return a text, or the reply of next(step).')
  return answer
}

/** A sub-agent spends from its own budget and from that of each agent above it. */
export function checkBudget(run: Run, entries: Entry[]): void {
  const { budget } = run.settings
  if (budget) {
    const used = usageOf(familyOf(entries, run.within?.origin.parentCallId))
    const spent = { tokens: totalTokens(used), cost: used.cost ?? 0 }
    for (const kind of ['tokens', 'cost'] as const) {
      if (spent[kind] < (budget[kind] ?? Infinity)) continue
      throw new AiError(
        'budget',
        `The turn has used ${spent[kind]} of its budget.${kind} of ${budget[kind]}. Raise that to go on.`,
      )
    }
  }
  if (run.within) checkBudget(run.within.parent, entries)
}

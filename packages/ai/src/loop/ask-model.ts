import { AiError, type FilePart, type Message } from '@troupe/core'
import type { Deadline } from '../abort.ts'
import type { StepReply, StepRequest } from '../agents/middleware.ts'
import type { ReplyEntry } from '../conversations/entries.ts'
import { type DiskFile, readDiskFile } from '../files/attachments.ts'
import { withFailover } from '../models/failover.ts'
import { resolveModels, type Target, targetName } from '../models/resolve-models.ts'
import { completeUsage, findPrice } from '../usage.ts'
import { PreparedHistory } from './prepared-history.ts'
import { ReplyBuilder } from './reply-builder.ts'
import type { Run } from './run.ts'
import type { StepOutput } from './step-output.ts'
import type { Turn } from './turn.ts'

export type Reply = StepReply & Pick<ReplyEntry, 'paused' | 'binding'>

export interface Asking {
  turn: Turn
  request: StepRequest
  /** The message that began the current turn. */
  prompt: Message | undefined
  output: StepOutput
  signal: AbortSignal
  /** Whether the request is the last one with messages added, which is not known once middleware has seen it. */
  hasOnlyGrown: boolean
}

/** Gets one reply, by retrying and failing over as needed. */
export async function askModel(asking: Asking): Promise<Reply> {
  const { turn, request, prompt, output, signal } = asking
  const { run } = turn
  // Step middleware may have copied the prompt.
  const promptAt = prompt ? request.messages.indexOf(prompt) : -1
  const turnStart = promptAt < 0 ? request.messages.findLastIndex((message) => message.role === 'user') : promptAt
  const messages = request.messages.some(holdsDiskFile)
    ? await withDiskFiles(run, request.messages, turnStart)
    : request.messages
  const { ids, warnings } = run
  const { lifecycle } = run.runtime
  const { timeoutMs, retries } = run.settings

  function mayRepeat() {
    if (!output.takeBack()) return false
    turn.replySoFar = undefined
    return true
  }
  const targets = resolveModels(run.runtime.config, 'text', request.model)
  const { provider, model } = targets[0]!
  return lifecycle.wrap('request', { ...ids, provider, model, request, stream: isStreamed(run) }, () =>
    withFailover({ ...ids, targets, lifecycle, signal, timeoutMs, retries, warnings, mayRepeat }, (target, deadline) =>
      askTarget(asking, target, deadline, messages, turnStart),
    ),
  )
}

const isStreamed = (run: Run) => run.emit !== undefined && !run.within

async function askTarget(
  { turn, request, output, hasOnlyGrown }: Asking,
  target: Target<'text'>,
  deadline: Deadline,
  messages: readonly Message[],
  turnStart: number,
): Promise<Reply> {
  const { run } = turn
  const { config, limits } = run.runtime
  const { provider, model } = target
  const { instructions, tools, providerTools, toolChoice, maxTokens, temperature, topP, reasoning, promptCache } =
    request
  const { signal } = deadline
  const price = findPrice(config.prices, provider, model)
  if (!price) refuseCostBudget(run, target)

  const history =
    hasOnlyGrown && turn.history?.canGrowFor(target)
      ? turn.history
      : new PreparedHistory(target, { preamble: [instructions, tools, providerTools, request.output], turnStart })
  turn.history = history.growTo(messages)
  const { binding } = history
  const builder = new ReplyBuilder(limits.jsonDepth)
  const reply = (): Reply => ({
    provider,
    model,
    parts: builder.parts,
    finishReason: !builder.finish || builder.finish === 'paused' ? 'other' : builder.finish,
    usage: completeUsage(builder.usage, price),
    ...(builder.finish === 'paused' && { paused: true }),
    ...(binding && { binding }),
  })
  turn.replySoFar = reply

  const events = target.ability.generate({
    model,
    instructions,
    messages: [...history.messages],
    tools,
    providerTools,
    toolChoice,
    output: request.output,
    maxTokens,
    temperature,
    topP,
    reasoning,
    promptCache,
    providerOptions: request.providerOptions?.[provider],
    stream: isStreamed(run),
    context: run.context,
    limits,
    signal,
  })
  let awaitsOutput = isStreamed(run)
  for await (const event of events) {
    // A plugin that ignores its signal must not write into the attempt that came after it.
    signal.throwIfAborted()
    deadline.extend()
    if (awaitsOutput && event.type !== 'warning') {
      awaitsOutput = false
      run.runtime.lifecycle.emit('request.firstOutput', run.ids)
    }
    builder.add(event)
    output.show(event)
  }
  if (!builder.finish)
    throw new AiError('invalid-response', `The reply of ${targetName(target)} ended before it was finished.`)
  for (const warning of history.warnings.concat(builder.warnings)) run.warnings.add(warning)
  return reply()
}

function refuseCostBudget(run: Run, target: Target): void {
  if (run.settings.budget?.cost !== undefined) {
    throw new AiError(
      'config',
      `budget.cost needs a price for "${targetName(target)}". Add it to createAi({ prices }).`,
    )
  }
  if (run.within) refuseCostBudget(run.within.parent, target)
}

const isOnDisk = (part: Message['parts'][number]): part is DiskFile =>
  part.type === 'file' && part.content.kind === 'disk'
const holdsDiskFile = (message: Message) => message.role === 'user' && message.parts.some(isOnDisk)

function withDiskFiles(run: Run, messages: readonly Message[], turnStart: number): Promise<Message[]> {
  async function read(part: DiskFile, isNewInput: boolean): Promise<FilePart> {
    const key = JSON.stringify(part)
    if (!run.diskFiles.has(key)) run.diskFiles.set(key, readDiskFile(run.runtime, part, run.signal))
    try {
      return await run.diskFiles.get(key)!
    } catch (error) {
      if (isNewInput) throw error
      // Still a reference, which the history pass leaves out. A file that was deleted must not end its conversation.
      run.warnings.add((error as Error).message)
      return part
    }
  }
  return Promise.all(
    messages.map(async (message, at) => {
      if (message.role !== 'user') return message
      return {
        ...message,
        parts: await Promise.all(
          message.parts.map(async (part) => (isOnDisk(part) ? read(part, at >= turnStart) : part)),
        ),
      }
    }),
  )
}

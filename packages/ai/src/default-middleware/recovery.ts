import { AiError, type Message } from '@troupe/core'
import type { Middleware, MiddlewareRun, StepReply, StepRequest } from '../api/middleware.ts'
import { isPrompt, middlewareAsModel, saysSomething } from '../support/messages.ts'
import { type Finding, findRefused } from './find-refused.ts'

/** Sees that a prompt is answered although the provider refuses a piece of history, or gives an empty reply. */
export const recovery: Middleware = {
  async step(step, next, run) {
    if (step.purpose && step.purpose !== 'compaction') return next(step)
    let reply: StepReply
    try {
      reply = await next(step)
    } catch (error) {
      const mended =
        isRefusal(error) && step.canAsk() && (await withoutRefused(step, run, error.code === 'content-filter'))
      if (!mended) throw error
      return next(mended)
    }
    if (saysSomething(reply) || reply.provider === middlewareAsModel.provider) return reply

    if (reply.finishReason === 'content-filter') {
      const mended = step.canAsk() && (await withoutRefused(step, run, true))
      return mended ? next(mended) : reply
    }
    // Output that is missing is asked for again by its repair.
    if (reply.finishReason !== 'stop' || step.purpose || step.output) return reply
    if (step.canAsk()) reply = await next(step)
    if (!saysSomething(reply)) run.warn(`${reply.provider}/${reply.model} ended its reply without saying anything.`)
    return reply
  },
}

/** Whether what a request held could be the cause. Some servers answer a file that they cannot read with a bare 500. */
const isRefusal = (error: unknown): error is AiError =>
  error instanceof AiError &&
  error.provider !== undefined &&
  (error.status === 500 ||
    (error.status !== 404 && ['invalid-request', 'content-filter', 'too-large'].includes(error.code)))

const innocent: Message = { role: 'user', parts: [{ type: 'text', text: 'Reply with the word "OK".' }] }

/**
 * Finds what the provider refuses in history, and has it withheld from now on. Gives the step without it, or nothing if
 * history is not to blame. When the model `wasDeclined`, the search leaves the prompt out: one that is declined because
 * of what came before it is to stay declined.
 */
async function withoutRefused(
  step: StepRequest,
  run: MiddlewareRun,
  wasDeclined: boolean,
): Promise<StepRequest | undefined> {
  const { messages, purpose } = step
  const history = purpose ? messages : run.history
  const from = messages.length - history.length
  const promptAt = purpose ? messages.length - 1 : messages.findLastIndex(isPrompt)
  const isAnswering = promptAt < messages.length - 1
  if (history.length < 2 || promptAt < from || (wasDeclined && isAnswering)) return undefined

  async function isRefused(probe: readonly Message[]): Promise<boolean> {
    // A request to reason needs room for that, or it is refused for the wrong reason.
    const maxTokens = step.reasoning || step.providerOptions ? step.maxTokens : 16
    const toolChoice = step.tools.length > 0 ? 'none' : step.toolChoice
    try {
      const reply = await run.ask({ ...step, purpose: 'probe', messages: probe, maxTokens, toolChoice })
      return reply.finishReason === 'content-filter'
    } catch (error) {
      if (isRefusal(error)) return true
      throw error
    }
  }
  let found: Finding | undefined
  try {
    const suspect = wasDeclined ? messages.with(promptAt, innocent) : messages
    if (wasDeclined && !(await isRefused(suspect))) return undefined
    found = await findRefused({ messages: suspect, from, promptAt, isRefused })
    // An outage that ended during the search would look like a find.
    if (found && !(await isRefused(suspect))) return wasDeclined ? undefined : step
  } catch {
    // Any other failure tells nothing of history, and the first is the one to report.
    run.signal.throwIfAborted()
    return undefined
  }
  if (!found) return undefined
  run.warn(`The provider refuses a part of this conversation, so ${found.what} will not be sent any more.`)
  if (!purpose) await run.checkpoint(found.withhold(history, from))
  return { ...step, messages: found.withhold(messages, 0) }
}

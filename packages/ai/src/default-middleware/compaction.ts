import type { Message } from '@troupe/core'
import type { Middleware, MiddlewareRun, StepRequest } from '../api/middleware.ts'
import type { HistorySettings } from '../api/settings.ts'
import { isPrompt } from '../support/messages.ts'
import { ContextWindow, isOverflow, type LearnedLimits } from './context-window.ts'
import { type Cuts, cutResults, readerSpec, type ResultLimits, resultReader } from './large-results.ts'
import { probe } from './probe.ts'
import { shortenHistory } from './shorten-history.ts'
import { estimateTokens, holdsMedia, requestTokens } from './tokens.ts'

interface State {
  limits?: LearnedLimits
  /** Once this is set, the reader of cut results stays among the tools, so that they change only once. */
  cuts?: Cuts
}

const defaultResultTokens = 25_000
const mostOverflows = 3

/** Keeps a request within its model's window. It is the outermost middleware, and uses only what any other can. */
export function compaction(settings: HistorySettings = {}): Middleware<unknown, State> {
  return {
    name: 'troupe:compaction',

    async step(step, next, run) {
      if (step.purpose && step.purpose !== 'tools') return next(step)
      const known = run.state ?? {}
      const window = new ContextWindow(run.describe(step.model), known.limits, step.maxTokens, settings.maxTokens)
      // All that precedes history is the application's.
      const given = step.messages.slice(0, -run.history.length)
      let { messages } = step
      let sent = withResultsCut()

      function withResultsCut(): { request: StepRequest; cuts?: Cuts } {
        const cut = cutResults(messages, resultLimits(settings, window), known.cuts)
        if (cut.cuts.length === 0 && !known.cuts) return { request: { ...step, messages } }
        return { request: { ...step, messages: cut.messages, tools: [...step.tools, readerSpec] }, cuts: cut.cuts }
      }

      async function shorten(): Promise<void> {
        await shortenHistory({ request: readAgain().request, run, window, maySummarise: settings.compact !== false })
        readAgain()
      }

      /** Any middleware may have saved a checkpoint by now. */
      function readAgain() {
        messages = given.concat(run.history)
        return (sent = withResultsCut())
      }

      function send() {
        if (!sent.cuts) return next(sent.request)
        const tokens = Math.min(resultLimits(settings, window).each, window.textRoom / 5)
        const reader = resultReader(() => step.messages.concat(run.history), tokens)
        return next({ ...sent.request, tools: [...step.tools, reader] })
      }

      if (!step.purpose && window.room < Infinity && requestTokens(sent.request) > window.room) await shorten()
      for (let overflows = 0; ; overflows++) {
        try {
          const reply = await send()
          const lesson = window.lessonFrom(reply, run)
          const state = { ...known, ...(lesson && { limits: { ...known.limits, ...lesson } }) }
          if (sent.cuts) state.cuts = sent.cuts
          if (lesson || String(sent.cuts) !== String(known.cuts)) run.setState(state)
          return reply
        } catch (error) {
          if (!isOverflow(error) || !step.canAsk() || overflows === mostOverflows) throw error
          const refused = sent.request
          window.overflowed(error, refused)
          if (overflows === 0 && (await isPromptTooLong(readAgain().request, run, window))) throw error
          await shorten()
          if (estimateTokens(sent.request) >= estimateTokens(refused)) throw error
        }
      }
    },
  }
}

function resultLimits({ maxResultTokens }: HistorySettings, { room, hasOverflowed }: ContextWindow): ResultLimits {
  const each = maxResultTokens ?? Math.max(Math.min(defaultResultTokens, Math.floor(room / 5)), 100)
  // A limit that the application chose holds for as long as the model takes it.
  return { each, step: Math.max(room * 0.4, hasOverflowed ? 0 : each) }
}

/** Whether a new prompt overflows even with no history, which must then not be given up for it. */
async function isPromptTooLong(request: StepRequest, run: MiddlewareRun, window: ContextWindow): Promise<boolean> {
  const { history } = run
  const prompt = history.at(-1)!
  if (!isPrompt(prompt) || history.length === 1) return false
  const messages: Message[] = [...request.messages.slice(0, -history.length), prompt]
  if (estimateTokens({ ...request, messages }) < window.room / 2 && !messages.some(holdsMedia)) return false
  try {
    await probe(request, run, messages)
    return false
  } catch (error) {
    if (isOverflow(error)) return true
    throw error
  }
}

import { AiError, type JsonSchema, type Message } from '@troupe/core'
import type { Middleware, ModelRequest, StepRequest } from '../api/middleware.ts'
import type { HistorySettings } from '../api/settings.ts'
import { isPrompt } from '../support/messages.ts'
import { cutResults, resultReader } from './large-results.ts'
import { isOverflow, summariseInParts, summariseInPlace, type Summarising, summaryMessages } from './summarise.ts'
import { jsonTokens, messageTokens, preambleTokens, requestTokens } from './tokens.ts'

interface State {
  /** Input limits that overflow errors have taught, by model. */
  windows?: Record<string, number>
  /** Once a result has been cut, its reader stays among the tools, so that they change only once. */
  hasCut?: boolean
}

const defaultResultTokens = 25_000
const mostOverflows = 3

// Shares of the room, which is the size at which a request is compacted. Cutting deep keeps cuts rare, and each cut
// costs the whole prompt cache.
const roomInWindow = 0.8
const keptShare = 0.2
const goalShare = 0.5
const worthwhileShare = 0.1

/** Keeps a request within its model's window. It uses only what any middleware can. */
export function compaction(settings: HistorySettings = {}): Middleware<unknown, State> {
  return {
    name: 'troupe:compaction',

    async step(step, next, run) {
      if (step.purpose && step.purpose !== 'tools') return next(step)
      const { provider, model, inputTokens = Infinity } = run.describe(step.model)
      const name = `${provider}/${model}`
      const { windows } = run.state ?? {}
      let window = Math.min(inputTokens, windows?.[name] ?? Infinity)
      let learned: number | undefined

      /** The step as it is sent: the application's own messages, and then history with its large results cut. */
      function sent(history: readonly Message[], given: readonly Message[]) {
        const usable = Math.min(window * roomInWindow, Math.max(window - (step.maxTokens ?? 0), window / 2))
        const room = Math.min(settings.maxTokens ?? usable, overflows > 0 ? usable : window)
        const each = settings.maxResultTokens ?? Math.min(defaultResultTokens, Math.floor(room * keptShare))
        const view = cutResults(history, { each, step: Math.max(room * 0.4, overflows > 0 ? 0 : each) })
        const { hasCut } = run.state ?? {}
        if (view !== history && !hasCut) run.setState({ ...run.state, hasCut: true })
        const reader = hasCut || view !== history ? resultReader(run, Math.min(each, room * keptShare)) : undefined
        return { request: { ...step, messages: given.concat(view) }, view, room, reader }
      }

      let overflows = 0
      let history = run.history
      // No middleware lies outside this one, so all that precedes history is the application's.
      const given = step.purpose ? [] : step.messages.slice(0, step.messages.length - history.length)
      if (step.purpose) history = step.messages
      for (; ; history = run.history) {
        let { request, view, room, reader } = sent(history, given)
        const tokens = room === Infinity ? 0 : requestTokens(request, view.length)
        if (!step.purpose && (tokens > room || overflows > 0)) {
          const work = { step: withReaderSpec(request, reader), run, room, window, tokens, history, view }
          if (await compact(work, settings, overflows > 0)) ({ request, view, reader } = sent(run.history, given))
        }
        try {
          const reply = await next(reader ? { ...request, tools: [...request.tools, reader] } : request)
          if (learned) run.setState({ ...run.state, windows: { ...windows, [name]: learned } })
          return reply
        } catch (error) {
          if (!isOverflow(error) || !step.canAsk() || ++overflows > mostOverflows) throw error
          const size = requestTokens(request, view.length)
          const limit = error.tokenLimit ?? Infinity
          // The estimate said that it would fit, so the next aims well below that.
          window = Math.min(limit, window, size * (overflows === 1 ? 1 : 0.6))
          if (error.provider === provider) learned = error.tokenLimit ?? (inputTokens === Infinity ? window : undefined)
          const after = sent(run.history, given)
          const canShrink =
            planCut(after.view, after.room).older.length > 0 || messageTokens(after.view) < messageTokens(view)
          if (!canShrink || lastingTokens(request, view) > limit) throw error
        }
      }
    },
  }
}

/** The tools as the model has been sent them, which a summary must repeat to be read from the cache. */
function withReaderSpec(step: StepRequest, reader: ReturnType<typeof resultReader> | undefined): StepRequest {
  if (!reader) return step
  const { name, description, input } = reader
  return { ...step, tools: [...step.tools, { name, description, inputSchema: input as JsonSchema }] }
}

/** What no cut can remove: instructions, tools, the application's messages and the prompt. */
function lastingTokens(request: ModelRequest, view: readonly Message[]): number {
  const given = request.messages.slice(0, request.messages.length - view.length)
  return preambleTokens(request) + messageTokens(given.concat(view.findLast(isPrompt) ?? []))
}

/** Where history is cut. The prompt, the last reply and its results always stay, and the latest messages that fit. */
function planCut(view: readonly Message[], room: number) {
  const promptAt = view.findLastIndex(isPrompt)
  let keptFrom = view.findLastIndex(({ role }) => role !== 'tool')
  for (let at = view.length - 1, kept = 0; at >= 0; at--) {
    kept += messageTokens([view[at]!])
    if (kept > room * keptShare) break
    // An earlier turn stays whole or not at all.
    if (at < keptFrom && (at < promptAt ? isPrompt(view[at]!) : view[at]!.role !== 'tool')) keptFrom = at
  }
  return { promptAt, keptFrom, older: view.slice(0, keptFrom).filter((_, at) => at !== promptAt) }
}

interface Compacting extends Summarising {
  window: number
  tokens: number
  history: readonly Message[]
  /** `history` as it is sent. */
  view: readonly Message[]
}

/** Saves a shorter history as a checkpoint, and says whether it did. `isUrgent`: the request has overflowed. */
async function compact(work: Compacting, { compact = true }: HistorySettings, isUrgent: boolean): Promise<boolean> {
  const { step, run, window, history, view } = work
  const estimate = preambleTokens(step) + messageTokens(step.messages)
  // A provider's count can hold more than the request, such as the pages that its own search has read.
  const tokens = Math.min(work.tokens, estimate * 3)
  const room = work.room / Math.max(tokens / estimate, 0.5)
  const { promptAt, keptFrom, older } = planCut(view, room)
  if (older.length === 0) return false
  if (!isUrgent && (tokens <= work.room || messageTokens(older) < room * worthwhileShare)) return false
  if (!isUrgent && lastingTokens(step, view) > window) return false

  const kept = [...(promptAt >= 0 && promptAt < keptFrom ? [history[promptAt]!] : []), ...history.slice(keptFrom)]
  const cleared = view.slice(0, keptFrom).map(withoutOutput)
  const freed = messageTokens(view.slice(0, keptFrom)) - messageTokens(cleared)
  let method: 'cleared' | 'summarised' | 'dropped'
  let messages: Message[]
  if (freed > 0 && estimate - freed <= room * goalShare) {
    method = 'cleared'
    messages = [...cleared, ...history.slice(keptFrom)]
  } else if (compact) {
    method = 'summarised'
    try {
      messages = [...summaryMessages(await summarise(work, older, !isUrgent && tokens < window * 0.9)), ...kept]
    } catch (error) {
      if (isUrgent || !(error instanceof AiError) || ['refused', 'cancelled', 'interrupted'].includes(error.code))
        throw error
      run.warn(`The conversation could not be compacted, and was sent whole. ${error.message}`)
      return false
    }
  } else {
    method = 'dropped'
    messages = kept
    run.warn(`The ${older.length} oldest messages no longer fit the model's window, and are not sent from now on.`)
  }
  await run.checkpoint(messages)
  run.emit({ name: 'compaction', data: { method, tokens: Math.round(tokens) } })
  return true
}

async function summarise(work: Compacting, older: Message[], fits: boolean): Promise<string> {
  const { messages } = work.step
  if (fits) {
    // A new prompt is no part of the notes: it may yet be stopped, and must then not be carried out.
    const answered = isPrompt(messages.at(-1)!) ? messages.slice(0, -1) : messages
    try {
      return await summariseInPlace(work, answered)
    } catch (error) {
      if (!isOverflow(error)) throw error
    }
  }
  return summariseInParts(work, older)
}

const clearedOutput = '[This call was made. Its output has been removed to save room.]'

function withoutOutput(message: Message): Message {
  if (message.role !== 'tool') return message
  const parts = message.parts.map((part) =>
    part.files || jsonTokens(part.output) > 100 ? { ...part, output: clearedOutput, files: undefined } : part,
  )
  return { role: 'tool', parts }
}

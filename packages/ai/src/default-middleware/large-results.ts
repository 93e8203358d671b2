import { type Json, type Message, tool, ToolError, type ToolMessage } from '@troupe/core'
import type { MiddlewareRun } from '../api/middleware.ts'
import { jsonTokens, textWithin } from './tokens.ts'

const readerName = 'read_cut_result'

const noteTokens = 80
const leastTokens = 100

const asText = (output: Json) => (typeof output === 'string' ? output : JSON.stringify(output))

function excerpt(callId: string, text: string, from: number, tokens: number): string {
  const shown = textWithin(text.slice(from), Math.max(tokens - noteTokens, leastTokens / 2))
  const end = from + shown.length
  if (end >= text.length) return shown
  const next = JSON.stringify({ id: callId, from: end })
  return `${shown}\n\n[Cut after character ${end} of ${text.length}. To read on, call ${readerName} with ${next}.]`
}

/**
 * The messages with each result cut that is above `each` tokens, or above its share of `step` when the results of one
 * step are more than that together. It gives the list itself if none is. The same result is always cut the same way.
 */
export function cutResults(messages: readonly Message[], limits: { each: number; step: number }): readonly Message[] {
  let cut: Message[] | undefined
  for (let from = 0; from < messages.length; from++) {
    if (messages[from]!.role !== 'tool') continue
    let end = from
    const sizes: number[] = []
    for (let next = messages[end]; next?.role === 'tool'; next = messages[++end])
      for (const { output } of next.parts) sizes.push(jsonTokens(output))
    const allowed = Math.min(limits.each, shareOf(limits.step, sizes))
    if (sizes.some((size) => size > allowed)) {
      cut ??= [...messages]
      for (let at = from; at < end; at++) {
        const parts = (messages[at] as ToolMessage).parts.map((part) =>
          jsonTokens(part.output) > allowed
            ? { ...part, output: excerpt(part.callId, asText(part.output), 0, allowed) }
            : part,
        )
        cut[at] = { role: 'tool', parts }
      }
    }
    from = end
  }
  return cut ?? messages
}

/** The most that one of them may take so that all fit: what the small ones leave goes to the large ones. */
function shareOf(total: number, sizes: number[]): number {
  let left = total
  for (const [at, size] of sizes.sort((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - at))
    if (size > share) return Math.max(share, leastTokens)
    left -= size
  }
  return Infinity
}

const input = {
  type: 'object',
  properties: {
    id: { type: 'string', description: 'The id that the note on the cut result gives.' },
    from: { type: 'integer', minimum: 0, description: 'The character to start from.' },
  },
  required: ['id', 'from'],
}

/** Lets the model read a result that was cut, a piece at a time. */
export const resultReader = (run: MiddlewareRun, tokens: number) =>
  tool({
    name: readerName,
    description: "Reads more of a tool's result that was cut because of its size.",
    input,
    readOnly: true,
    execute(given) {
      const { id, from } = given as { id: string; from: number }
      const results = run.history.flatMap((message) => (message.role === 'tool' ? message.parts : []))
      const found = results.findLast(({ callId }) => callId === id)
      if (!found) throw new ToolError(`There is no result with the id ${JSON.stringify(id)} any more.`)
      return excerpt(id, asText(found.output), from, tokens)
    },
  })

import type { FilePart, Message, TextPart } from '@troupe/core'

export interface Search {
  /** A request that the provider refuses. */
  messages: readonly Message[]
  /** Where history begins. Nothing before it is withheld, and nor is the prompt. */
  from: number
  promptAt: number
  isRefused(this: void, messages: readonly Message[]): Promise<boolean>
}

export interface Finding {
  /** What is withheld, in words. */
  what: string
  /** Takes it out of a list whose first message has the place `offset` in the request. */
  withhold(messages: readonly Message[], offset: number): Message[]
}

/** The search narrows no further after this many requests, and withholds all that it has not cleared. */
const mostNarrowingProbes = 24

type Change = (message: Message) => Message

/** Finds the least that must be withheld, trying what is missed least first. Nothing, if history is not the cause. */
export async function findRefused({ messages, from, promptAt, isRefused }: Search): Promise<Finding | undefined> {
  if (await isRefused([...messages.slice(0, from), messages[promptAt]!])) return undefined
  const isHistory = (at: number) => at >= from && at !== promptAt
  const changedBy = (change: Change) =>
    [...messages.keys()].filter((at) => isHistory(at) && change(messages[at]!) !== messages[at])
  // Signatures go in any case, since they do not outlast a change to what came before them.
  const withholding = (change: Change, places: number[]): Finding['withhold'] => {
    const chosen = new Set(places)
    return (list, offset) =>
      list.map((message, at) => {
        const bare = isHistory(at + offset) ? withoutOpaqueData(message) : message
        return chosen.has(at + offset) ? change(bare) : bare
      })
  }
  const passes = async (change: Change, places: number[]) =>
    !(await isRefused(withholding(change, places)(messages, 0)))

  if (changedBy(withoutOpaqueData).length > 0 && (await passes(withoutOpaqueData, []))) {
    return { what: "the model's earlier reasoning", withhold: withholding(withoutOpaqueData, []) }
  }
  for (const [change, noun] of [
    [withoutFiles, 'the files'],
    [withoutContent, 'the content'],
  ] as const) {
    const suspects = changedBy(change)
    if (suspects.length === 0 || !(await passes(change, suspects))) continue
    const places = await narrow(suspects, (some) => passes(change, some))
    const what = `${noun} of ${places.length === 1 ? 'one earlier message' : `${places.length} earlier messages`}`
    return { what, withhold: withholding(change, places) }
  }
  // The calls of the current turn cannot go, or the model would make them again.
  if (promptAt < messages.length - 1) return undefined
  return { what: 'all earlier messages', withhold: (list, offset) => list.filter((_, at) => !isHistory(at + offset)) }
}

/**
 * Given suspects whose withholding `passes`, finds those that must be withheld. It clears the newest first, so where
 * the provider refuses only their sum, as with too many images, it is the oldest that go.
 */
async function narrow(suspects: number[], passes: (withheld: number[]) => Promise<boolean>): Promise<number[]> {
  const guilty: number[] = []
  let uncleared = suspects.length
  let probesLeft = mostNarrowingProbes
  const passesWith = (count: number) => (probesLeft--, passes([...suspects.slice(0, count), ...guilty]))
  while (uncleared > 0 && probesLeft > 0) {
    if (guilty.length > 0 && (await passesWith(0))) return guilty
    let tooFew = 0
    while (uncleared - tooFew > 1 && probesLeft > 0) {
      const middle = (tooFew + uncleared) >>> 1
      if (await passesWith(middle)) uncleared = middle
      else tooFew = middle
    }
    guilty.push(suspects[--uncleared]!)
  }
  return [...suspects.slice(0, uncleared), ...guilty]
}

/** Opaque data goes only to the model that a reply names, so a reply that names none has none. */
function withoutOpaqueData(message: Message): Message {
  if (message.role !== 'assistant') return message
  const hasOpaque = message.parts.some((part) => part.type === 'reasoning' || ('opaque' in part && part.opaque))
  return hasOpaque && message.provider ? { ...message, provider: undefined, model: undefined } : message
}

const leftOut = (what: string) => `[${what} left out, because the provider refused it.]`
const fileLeftOut = ({ name }: FilePart): TextPart => ({
  type: 'text',
  text: leftOut(`The file ${JSON.stringify(name)} is`),
})

function withoutFiles(message: Message): Message {
  if (message.role === 'user' && message.parts.some(({ type }) => type === 'file')) {
    return { ...message, parts: message.parts.map((part) => (part.type === 'file' ? fileLeftOut(part) : part)) }
  }
  if (message.role !== 'tool' || !message.parts.some(({ files }) => files)) return message
  return { role: 'tool', parts: message.parts.map(({ files: _files, ...result }) => result) }
}

/** Calls and results keep their places, so that the model still knows which tools have run. */
function withoutContent(message: Message): Message {
  const text: TextPart = { type: 'text', text: leftOut('This message is') }
  if (message.role === 'user') return { ...message, parts: [text] }
  if (message.role === 'tool') {
    const output = leftOut('This call was made. Its output is')
    return { role: 'tool', parts: message.parts.map(({ type, callId, name }) => ({ type, callId, name, output })) }
  }
  const calls = message.parts.filter((part) => part.type === 'tool-call')
  return { role: 'assistant', parts: [text, ...calls.map(({ type, id, name }) => ({ type, id, name, input: {} }))] }
}

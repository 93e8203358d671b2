import { createAi } from '@troupe/ai'
import { memoryStore } from '@troupe/ai/memory'
import { failure, finish, participant, scripted } from './scripted.ts'

export const chat = { participant, conversationId: 'chat', create: true }

/** Words of about this many tokens. */
export const filler = (tokens) => 'and '.repeat(tokens)

export const sentText = ({ messages }) => JSON.stringify(messages)
export const lastText = ({ messages }) => messages.at(-1).parts.at(-1).text ?? ''
export const asksForSummary = (request) => lastText(request).startsWith('Stop here')
export const isProbe = (request) => request.maxTokens === 16

/** A token is four characters, and an image or a document has one for each byte. */
function tokensOf({ instructions = '', tools, messages }) {
  return Math.ceil((instructions.length + JSON.stringify([tools, messages]).length) / 4)
}

/** What the model's notes keep: each word that begins with `FACT-`. */
export const factsIn = (request) => [...new Set(sentText(request).match(/FACT-\w+/g))]

/**
 * A model that takes `window` tokens, counts them, and writes notes when it is asked to. `tells` is how its limit can be
 * known: from its `plugin`, from its `error`, or by `nothing`. `intercept` may give the reply to any request that fits.
 */
export function narrowModel(reply, { window = 4000, tells = 'plugin', intercept = (_request) => undefined } = {}) {
  const accepted = []
  const overflows = []
  function respond(request) {
    const inputTokens = tokensOf(request)
    if (inputTokens > window) {
      overflows.push(request)
      return failure('context-overflow', { status: 400, tokenLimit: tells === 'nothing' ? undefined : window })
    }
    const own = () => (asksForSummary(request) ? `Notes: ${factsIn(request).join(' ')}` : reply(request))
    const items = [intercept(request) ?? own()].flat()
    if (!items.some((item) => item instanceof Error)) accepted.push(request)
    const usage = { inputTokens, outputTokens: Math.ceil(JSON.stringify(items).length / 4) }
    return [{ type: 'usage', usage }, ...items, ...(items.some(({ type }) => type === 'finish') ? [] : [finish()])]
  }
  const provider = scripted(respond, tells === 'plugin' ? { limits: () => ({ inputTokens: window }) } : {})
  return Object.assign(provider, {
    overflows,
    steps: () => accepted.filter((request) => !asksForSummary(request) && !isProbe(request)),
    summaries: () => accepted.filter(asksForSummary),
  })
}

export function setUpNarrow(reply, settings = {}, config = {}) {
  const model = narrowModel(reply, settings)
  const store = config.conversations ?? memoryStore()
  const ai = createAi({ providers: { main: model }, conversations: store, ...config })
  const compactions = []
  ai.on('data', ({ name, data }) => name === 'compaction' && compactions.push(data.method))
  return { ai, model, store, compactions }
}

/** The places of the requests that do not begin with all of the one before. */
export const prefixBreaks = (requests) =>
  [...requests.keys()].slice(1).filter((at) => {
    const written = ({ instructions, tools, messages }) => JSON.stringify([instructions, tools, messages])
    return !written(requests[at]).startsWith(written(requests[at - 1]).slice(0, -2))
  })

/** Every stored message of the conversation, oldest first. */
export const storedMessages = async (ai) =>
  (await ai.conversations.messages({ participant, conversationId: 'chat', limit: 1000 })).items

import { AiError, type ModelEvent, type ModelMessage, type TextCapability, type TextRequest } from '@troupe/core'
import type { Connection } from '../http/connect.ts'
import { schemaInstructions } from '../schema/schema-instructions.ts'
import { toolResultText } from '../tool-calls.ts'

type Request = TextRequest<object>
type Events = AsyncIterableIterator<ModelEvent>

/** The context that Ollama has loaded a model with. Nothing, if it is not loaded or a gateway hides the list. */
async function loadedContext(api: Connection, request: Request, root: string): Promise<number | undefined> {
  try {
    const { models } = await api.json<{ models?: { name?: string; context_length?: number }[] }>(request, {
      path: `${root}/api/ps`,
    })
    const names = [request.model, `${request.model}:latest`].map((name) => name.toLowerCase())
    return models?.find(({ name = '' }) => names.includes(name.toLowerCase()))?.context_length
  } catch {
    request.signal.throwIfAborted()
    return undefined
  }
}

/** Ollama's overflow does not say how much would have fitted, so this asks. Any other error comes back as it is. */
export async function withOllamaLimit(api: Connection, request: Request, error: unknown, root = ''): Promise<unknown> {
  if (!(error instanceof AiError) || error.code !== 'context-overflow' || error.tokenLimit) return error
  const tokenLimit = await loadedContext(api, request, root)
  if (!tokenLimit) return error
  const message = `${error.message} The context holds ${tokenLimit} tokens.`
  return new AiError('context-overflow', message, { status: error.status, tokenLimit })
}

/**
 * For Ollama's imitations of other vendors' routes, which drop the oldest messages of a long prompt and give no sign
 * of it. A prompt that might not fit is first put to Ollama's own route, which can be told to refuse it.
 *
 * With `showedOllama`, the server is taken for Ollama only once a reply has shown that. If that reply's prompt
 * is long, the reply is held back until the prompt has been checked.
 */
export function uncutText<Text extends TextCapability<object>>(
  api: Connection,
  text: Text,
  showedOllama?: (request: Request) => boolean,
): Text {
  const knownUrls = new Set<string>()

  async function* checkedFirst(request: Request): Events {
    const url = await api.urlFor(request)
    if (showedOllama && !knownUrls.has(url)) return yield* watched(request)
    if (mayOverflow(request, smallestContext)) await refuseOverflow(api, request, url)
    yield* text.generate(request)
  }

  async function* checkedLast(request: Request, first: ModelEvent, rest: AsyncIterator<ModelEvent>): Events {
    const held = [first]
    for await (const event of { [Symbol.asyncIterator]: () => rest }) {
      held.push(event)
      yield { type: 'progress' }
    }
    await refuseOverflow(api, request, await api.urlFor(request))
    yield* held
  }

  // Not a generator, so that the replies of all other servers pass at no cost.
  function watched(request: Request): Events {
    let events = text.generate(request)[Symbol.asyncIterator]()
    let hasBegun = false
    async function begin(): Promise<IteratorResult<ModelEvent>> {
      const result = await events.next()
      if (result.done || result.value.type === 'warning') return result
      hasBegun = true
      if (!showedOllama?.(request)) return result
      knownUrls.add(await api.urlFor(request))
      if (!mayOverflow(request, smallestContext)) return result
      events = checkedLast(request, result.value, events)
      return events.next()
    }
    return {
      next: () => (hasBegun ? events.next() : begin()),
      return: async () => (await events.return?.()) ?? { done: true, value: undefined },
      [Symbol.asyncIterator]: itself,
    }
  }

  const generate = (request: Request) =>
    showedOllama && knownUrls.size === 0 ? watched(request) : checkedFirst(request)
  return { ...text, generate }
}

function itself<Self>(this: Self): Self {
  return this
}

/** The least that any version of Ollama gives a model by default. */
const smallestContext = 2048

/** A token is at least one byte, and a chat template adds some of its own. A small image can have more tokens than bytes. */
function mayOverflow(request: Request, context: number): boolean {
  const chat = ownChat(request)
  const mostTokens = new TextEncoder().encode(JSON.stringify(chat)).length + 300
  return mostTokens >= context || chat.messages.some(({ images }) => images?.length)
}

/** The two routes may render a prompt a little differently. */
const usableShare = 0.95

async function refuseOverflow(api: Connection, request: Request, url: string): Promise<void> {
  const root = /^(.*)\/v1$/.exec(url)?.[1]
  if (!root) return
  const context = await loadedContext(api, request, root)
  if (context && !mayOverflow(request, context)) return
  const json = ownChat(request)
  let tokens: number
  try {
    const reply = await api.json<{ prompt_eval_count?: number }>(request, { path: `${root}/api/chat`, json })
    tokens = reply.prompt_eval_count ?? 0
  } catch (error) {
    // Any other refusal, as from a gateway that passes on only `/v1`, says nothing of the prompt's length.
    const isOther =
      error instanceof AiError &&
      error.code !== 'context-overflow' &&
      (!error.retryable || error.code === 'invalid-response')
    if (isOther && !request.signal.aborted) return
    throw await withOllamaLimit(api, request, error, root)
  }
  const tokenLimit = Math.floor((context ?? (await loadedContext(api, request, root)) ?? Infinity) * usableShare)
  if (tokens <= tokenLimit) return
  const message = `The prompt has ${tokens} tokens, which leaves no room to answer. Give ${request.model} a larger num_ctx in Ollama.`
  throw new AiError('context-overflow', message, { tokenLimit })
}

function ownChat({ model, instructions, messages, tools, output }: Request) {
  const system = output && tools.length > 0 ? schemaInstructions(instructions, output) : instructions
  return {
    model,
    messages: [
      ...(system ? [{ role: 'system', content: system }] : []),
      ...messages.flatMap(ownMessages),
    ] as OwnMessage[],
    tools: tools.map(({ name, description, inputSchema }) => ({
      type: 'function',
      function: { name, description, parameters: inputSchema },
    })),
    options: { num_predict: 1 },
    truncate: false,
    shift: false,
    stream: false,
  }
}

interface OwnMessage {
  role: string
  content: string
  thinking?: string
  images?: string[]
  tool_calls?: object[]
}

function ownMessages({ role, parts }: ModelMessage): OwnMessage[] {
  if (role === 'tool') return parts.map((part) => ({ role, content: toolResultText(part) }))
  const message = { role, content: '', thinking: '', images: [] as string[], tool_calls: [] as object[] }
  for (const part of parts) {
    if (part.type === 'text') message.content += part.text
    else if (part.type === 'reasoning') message.thinking += part.text
    else if (part.type === 'tool-call')
      message.tool_calls.push({ function: { name: part.name, arguments: part.input } })
    else if (part.type === 'file' && part.content.kind === 'base64') message.images.push(part.content.data)
  }
  return [message]
}

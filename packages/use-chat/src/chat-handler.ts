import {
  type Agent,
  AiError,
  type ConversationRef,
  type ErrorCode,
  type Participant,
  type Providers,
  Refusal,
} from '@troupe/ai'
import { eventsResponse } from './chat-response.ts'
import { fileResponse, linkedFileId, readFile } from './files.ts'
import type { ChatOptions, ChatSettings } from './options.ts'
import type { ChatHistory } from './protocol.ts'
import { readBody } from './read-body.ts'
import { hasCode, refusalResponse } from './refusal.ts'
import { Replays } from './replays.ts'
import { type Caller, carryOn, type StartedTurn, startTurn } from './start-turn.ts'
import { parseSubmission } from './submission.ts'
import { wholeTurns } from './turns.ts'
import { toUIMessages } from './ui-messages.ts'

/** It needs a second argument only if one of its options' functions declares one. */
export type ChatHandler<Extra = unknown> = unknown extends Extra
  ? (request: Request) => Promise<Response>
  : (request: Request, extra: Extra) => Promise<Response>

const defaultMaxBodyBytes = 32 * 1024 * 1024
const historyPageSize = 200
/** Failures that need nobody's attention. */
const expectedCodes: ErrorCode[] = [
  'cancelled',
  'interrupted',
  'refused',
  'conversation-not-found',
  'conversation-busy',
  'approval-mismatch',
]

const json = (body: object) => Response.json(body, { headers: { 'cache-control': 'no-store' } })

/**
 * The whole back end of Vercel's `useChat`. Mount it on the chat's path and all paths below that.
 *
 * @example
 * const chat = chatHandler(support, { participant: async (request) => userOf(request) })
 * app.all('/api/chat/*', (c) => chat(c.req.raw))
 */
export function chatHandler<ContextInput, Output, Context, P extends Providers, Extra = unknown>(
  agent: Agent<ContextInput, Output, Context, P>,
  options: ChatOptions<NoInfer<ContextInput>, Extra>,
): ChatHandler<Extra> {
  return handlerFor(agent as unknown as Agent, options) as ChatHandler<Extra>
}

function handlerFor<Extra>(agent: Agent, settings: ChatSettings<Extra>) {
  checkSetup(agent, settings)
  const { conversations } = agent
  const { maxBodyBytes = defaultMaxBodyBytes, onError = console.error, repeatTools } = settings
  const replays = new Replays(agent, report)

  function report(error: unknown): void {
    if (!hasCode(error, ...expectedCodes)) onError(error)
  }

  async function callerOf(request: Request, extra: Extra, conversation: ConversationRef): Promise<Caller> {
    return {
      agent,
      conversation,
      context: await settings.context?.(request, extra),
      repeatTools,
      mayDecide: async (calls) => !settings.mayDecide || settings.mayDecide(calls, request, extra),
    }
  }

  /** A failure before the run's first event is thrown here, while it can still become a status. */
  async function watch(turn: StartedTurn, conversation: ConversationRef, extra: Extra): Promise<StartedTurn> {
    await turn.run[Symbol.asyncIterator]().next()
    const ended = turn.run.response.catch(report)
    settings.waitUntil?.(ended, extra)
    replays.keep(conversation, turn)
    return turn
  }

  async function submit(request: Request, extra: Extra, participant: Participant): Promise<Response> {
    const submission = parseSubmission(await readBody(request, maxBodyBytes), {
      allowFileUrl: settings.allowFileUrl,
      stored: (conversationId, fileId) => readFile(conversations, { participant, conversationId }, fileId),
    })
    const conversation = { participant, conversationId: submission.conversationId }
    const started = await startTurn(await callerOf(request, extra, conversation), submission)
    const { run, earlier } = await watch(started, conversation, extra)
    return eventsResponse(run.outward(), { earlier, isShown: submission.action === 'decide' })
  }

  async function history(
    conversation: ConversationRef,
    cursor: string | undefined,
    path: string,
  ): Promise<ChatHistory> {
    const before = await conversations.get(conversation)
    const { items, nextCursor } = await wholeTurns(conversations, { ...conversation, cursor, limit: historyPageSize })
    // A run may have begun between the two reads.
    const live = before.live || (items.at(-1)?.status === 'running' && (await conversations.get(conversation)).live)
    const fileUrl = (fileId: string) => path.replace(/messages$/, `files/${fileId}`)
    return { messages: toUIMessages(agent, items, { live, fileUrl }), nextCursor }
  }

  async function route(request: Request, extra: Extra): Promise<Response> {
    const participant = await settings.participant(request, extra)
    if (!participant) throw new Refusal('Sign in first.', { status: 401 })
    if (request.method === 'POST') return submit(request, extra, participant)

    const { pathname, searchParams } = new URL(request.url)
    const fileId = linkedFileId(pathname)
    const [id = '', resource] = pathname.split('/').slice(fileId ? -3 : -2)
    const cursor = searchParams.get('cursor') ?? undefined
    const conversation = () => ({ participant, conversationId: decodeId(id) })
    switch (`${request.method} ${resource}`) {
      case 'GET conversations':
        return json(await conversations.list({ participant, agent: agent.name, cursor }))
      case 'GET messages':
        return json(await history(conversation(), cursor, pathname.replace(/^\/+/, '/')))
      case 'GET files':
        return fileResponse(await readFile(conversations, conversation(), fileId ?? ''))
      case 'GET stream':
        return replays.respond(conversation(), async () =>
          watch(await carryOn(await callerOf(request, extra, conversation())), conversation(), extra),
        )
      case 'DELETE stream':
        return json({ stopped: await conversations.cancel(conversation()) })
      default:
        throw new Refusal('There is no such route.', { status: 404 })
    }
  }

  return (request: Request, extra: Extra) =>
    route(request, extra).catch((error: unknown) => {
      if (!(error instanceof AiError)) throw error
      report(error)
      return refusalResponse(error)
    })
}

const optionNames = [
  'participant',
  'context',
  'mayDecide',
  'repeatTools',
  'allowFileUrl',
  'maxBodyBytes',
  'onError',
  'waitUntil',
]

function checkSetup(agent: Agent, settings: ChatSettings<never>): void {
  const { participant, maxBodyBytes = 1 } = settings
  const unknown = Object.keys(settings).find((name) => !optionNames.includes(name))
  if (unknown) {
    throw new AiError('config', `chatHandler has no option "${unknown}". It has: ${optionNames.join(', ')}.`)
  }
  if (!agent.name) throw new AiError('config', 'chatHandler needs an agent with a name, to remember its conversations.')
  if (typeof participant !== 'function') {
    throw new AiError('config', 'chatHandler needs participant: a function that gives the user of a request.')
  }
  if (typeof maxBodyBytes !== 'number' || !(maxBodyBytes > 0)) {
    throw new AiError('config', `maxBodyBytes must be a number above 0, not ${JSON.stringify(maxBodyBytes)}.`)
  }
}

function decodeId(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    throw new Refusal('The chat id is not properly encoded.', { status: 400 })
  }
}

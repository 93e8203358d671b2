import { type Agent, AiError, type ConversationRef, type Participant, type Providers } from '@troupe/ai'
import { eventsResponse } from './chat-response.ts'
import type { ChatOptions, ChatSettings } from './options.ts'
import type { ChatHistory } from './protocol.ts'
import { readBody } from './read-body.ts'
import { hasCode, Refusal, refusalResponse } from './refusal.ts'
import { Replays } from './replays.ts'
import { startTurn } from './start-turn.ts'
import { parseSubmission } from './submission.ts'
import { wholeTurns } from './turns.ts'
import { toUIMessages } from './ui-messages.ts'

/** It needs a second argument only if one of its options' functions declares one. */
export type ChatHandler<Extra = unknown> = unknown extends Extra
  ? (request: Request) => Promise<Response>
  : (request: Request, extra: Extra) => Promise<Response>

const defaultMaxBodyBytes = 32 * 1024 * 1024
const historyPageSize = 200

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
    if (!hasCode(error, 'cancelled', 'conversation-not-found', 'conversation-busy', 'approval-mismatch')) onError(error)
  }

  async function submit(request: Request, extra: Extra, participant: Participant): Promise<Response> {
    const submission = parseSubmission(await readBody(request, maxBodyBytes), settings.allowFileUrl)
    const conversation = { participant, conversationId: submission.conversationId }
    const context = await settings.context?.(request, extra)
    const turn = await startTurn(
      {
        agent,
        conversation,
        context,
        repeatTools,
        mayDecide: async (calls) => !settings.mayDecide || settings.mayDecide(calls, request, extra),
      },
      submission,
    )
    const { run, earlier } = turn
    // A failure before the run's first event is thrown here, while it can still become a status.
    await run[Symbol.asyncIterator]().next()
    const ended = run.response.catch(report)
    settings.waitUntil?.(ended, extra)
    replays.keep(conversation, turn)
    return eventsResponse(run.outward(), { earlier, isShown: submission.action === 'decide' })
  }

  async function history(conversation: ConversationRef, cursor: string | undefined): Promise<ChatHistory> {
    const before = await conversations.get(conversation)
    const { items, nextCursor } = await wholeTurns(conversations, { ...conversation, cursor, limit: historyPageSize })
    // A run may have begun between the two reads.
    const live = before.live || (items.at(-1)?.status === 'running' && (await conversations.get(conversation)).live)
    return { messages: toUIMessages(agent, items, { live }), nextCursor }
  }

  async function route(request: Request, extra: Extra): Promise<Response> {
    const participant = await settings.participant(request, extra)
    if (!participant) throw new Refusal(401, 'Sign in first.')
    if (request.method === 'POST') return submit(request, extra, participant)

    const { pathname, searchParams } = new URL(request.url)
    const [id = '', resource] = pathname.split('/').slice(-2)
    const cursor = searchParams.get('cursor') ?? undefined
    const conversation = () => ({ participant, conversationId: decodeId(id) })
    switch (`${request.method} ${resource}`) {
      case 'GET conversations':
        return json(await conversations.list({ participant, agent: agent.name, cursor }))
      case 'GET messages':
        return json(await history(conversation(), cursor))
      case 'GET stream':
        return replays.respond(conversation())
      case 'DELETE stream':
        return json({ stopped: await conversations.cancel(conversation()) })
      default:
        throw new Refusal(404, 'There is no such route.')
    }
  }

  return (request: Request, extra: Extra) =>
    route(request, extra).catch((error: unknown) => {
      if (error instanceof AiError) report(error)
      else if (!(error instanceof Refusal)) throw error
      return refusalResponse(error)
    })
}

function checkSetup(agent: Agent, { participant, maxBodyBytes = 1 }: ChatSettings<never>): void {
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
    throw new Refusal(400, 'The chat id is not properly encoded.')
  }
}

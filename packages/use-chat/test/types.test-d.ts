import { createServer, type IncomingMessage } from 'node:http'
import type { Ai } from '@troupe/ai'
import { type ChatMessage, type ChatMetadata, chatHandler, toChatResponse, toUIMessages } from '@troupe/use-chat'
import { nodeHandler } from '@troupe/use-chat/node'
import type { UIMessage, UIMessageChunk } from 'ai'
import { expectTypeOf } from 'vitest'
import { z } from 'zod'
import type { Chunk } from '../src/protocol.ts'

declare const ai: Ai
const participant = () => ({ type: 'user', id: 7 })
const agent = ai.agent({ name: 'a', context: z.object({ shop: z.string() }), output: z.object({ n: z.number() }) })

expectTypeOf<ChatMessage>().toExtend<UIMessage<ChatMetadata>>()
expectTypeOf<Chunk>().toExtend<UIMessageChunk>()

const chat = chatHandler(agent, { participant, context: async () => ({ shop: 'Acme' }) })
expectTypeOf(chat).toExtend<(request: Request) => Promise<Response>>()
// What Next.js asks of a route handler.
expectTypeOf(chat).toExtend<(request: Request, context: { params: Promise<object> }) => Promise<Response>>()
createServer(nodeHandler(chat))
createServer(
  nodeHandler(
    chatHandler(ai.agent(), {
      participant: (_, { socket }: IncomingMessage) => ({ type: 'port', id: socket.localPort! }),
    }),
  ),
)

// @ts-expect-error The agent needs a context.
chatHandler(agent, { participant })
// @ts-expect-error Its shop is a string.
chatHandler(agent, { participant, context: () => ({ shop: 1 }) })

toChatResponse(agent.stream('Hi', { context: { shop: 'Acme' } }))
toUIMessages(agent, [])

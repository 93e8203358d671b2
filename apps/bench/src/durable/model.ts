import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { closing, openStream, sendReply, textChunk } from '../peers/mock/chat-replies.ts'
import { answer, lookup, resultOf, turnOf } from './work.ts'

interface Message {
  role: string
  content?: string | { text: string }[] | null
  tool_calls?: { id: string }[]
  tool_call_id?: string
}

const textOf = ({ content }: Message) =>
  typeof content === 'string' ? content : (content ?? []).map(({ text }) => text).join('')

const idOf = (message: Message) => message.tool_call_id ?? message.tool_calls?.[0]?.id

const isSame = (a: Message, b: Message) => a.role === b.role && idOf(a) === idOf(b) && textOf(a) === textOf(b)

/**
 * A Chat Completions server on loopback that answers at once. It remembers each conversation itself, and refuses a
 * request that does not hold all of it, so no contender can skip a save, a load or a tool.
 */
export async function startModel() {
  const conversations = new Map<string, { expected: Message[]; stepsLeft: number | undefined }>()
  const waiting: ServerResponse[] = []
  const model = {
    port: 0,
    /** How many tool calls it has asked for. */
    calls: 0,
    refusals: [] as string[],
    onTurn: () => {},
    get waiting() {
      return waiting.length
    },
    goOn() {
      for (const response of waiting.splice(0)) response.end(textChunk(answer.slice(4)) + closing())
    },
    [Symbol.dispose]() {
      server.close().closeAllConnections()
    },
  }

  function reply(response: ServerResponse, body: { messages: Message[]; stream?: boolean }) {
    const sent = body.messages.filter(({ role }) => role !== 'system')
    const prompt = sent.findLast(({ role }) => role === 'user')!
    const turn = turnOf(textOf(prompt))
    const known = conversations.get(turn.conversation) ?? { expected: [], stepsLeft: undefined }
    conversations.set(turn.conversation, known)
    const { expected } = known
    if (known.stepsLeft === undefined) {
      model.onTurn()
      known.stepsLeft = turn.steps
      expected.push(prompt)
    }
    if (sent.length !== expected.length) throw new Error(`Got ${sent.length} of ${expected.length} messages.`)
    const wrong = sent.findIndex((message, at) => !isSame(message, expected[at]!))
    if (wrong >= 0) throw new Error(`Message ${wrong + 1} is not what was said: ${JSON.stringify(sent[wrong])}`)

    // LangGraph replaces a message by a later one with the same id.
    const replyId = `chatcmpl-${expected.length}`
    if (known.stepsLeft-- > 0) {
      const key = `${turn.conversation}-${expected.length}`
      const id = `call_${++model.calls}`
      const tool_calls = [{ id, type: 'function', function: { name: lookup.name, arguments: JSON.stringify({ key }) } }]
      expected.push({ role: 'assistant', tool_calls }, { role: 'tool', tool_call_id: id, content: resultOf(key) })
      return sendReply(response, { content: null, tool_calls }, body.stream, replyId)
    }
    known.stepsLeft = undefined
    expected.push({ role: 'assistant', content: answer })
    if (!turn.waits) return sendReply(response, { content: answer }, body.stream, replyId)
    openStream(response)
    response.write(textChunk(answer.slice(0, 4)))
    waiting.push(response)
  }

  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    json(request)
      .then((body) => reply(response, body as Parameters<typeof reply>[1]))
      .catch(({ message }: Error) => {
        model.refusals.push(message)
        response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }))
      })
  })
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 1024 }), 'listening')
  model.port = (server.address() as AddressInfo).port
  return model
}

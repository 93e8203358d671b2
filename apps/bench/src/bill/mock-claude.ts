import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { BadRequest, type MessagesRequest, type ReplyBlock, tokensOf } from './messages-api.ts'
import { type InputUsage, promptCache } from './prompt-cache.ts'
import { scriptedReply } from './scripted-model.ts'

/** A model with a window of 200,000 tokens, which caches prefixes of 1,024 or more. */
export const model = 'claude-sonnet-4-5'

export type BilledRequest = InputUsage & { output_tokens: number }

/** What requests cost, in tokens of plain input. */
export const billOf = (requests: BilledRequest[]) =>
  requests.reduce(
    (sum, usage) =>
      sum +
      usage.input_tokens +
      usage.cache_read_input_tokens * 0.1 +
      usage.cache_creation.ephemeral_5m_input_tokens * 1.25 +
      usage.cache_creation.ephemeral_1h_input_tokens * 2 +
      usage.output_tokens * 5,
    0,
  )

/** A Claude on loopback with an empty cache. `requests` has every request that it answered, whatever it was for. */
export async function startClaude(): Promise<{ url: string; requests: BilledRequest[] } & Disposable> {
  const count = promptCache()
  const requests: BilledRequest[] = []

  function answer(request: MessagesRequest, response: ServerResponse): void {
    const input = count(request)
    const content = scriptedReply(request, requests.length)
    const usage = { ...input, output_tokens: content.reduce((sum, block) => sum + tokensOf(block), 0) }
    if (usage.output_tokens > request.max_tokens) throw new Error('The scripted reply is longer than max_tokens.')
    const stop = { stop_reason: content[0]?.type === 'tool_use' ? 'tool_use' : 'end_turn', stop_sequence: null }
    const message = { id: `msg_${requests.push(usage)}`, type: 'message', role: 'assistant', model, usage }
    if (!request.stream) return sendJson(response, 200, { ...message, content, ...stop })
    const events = [
      { type: 'message_start', message: { ...message, content: [] } },
      ...content.flatMap(eventsOf),
      { type: 'message_delta', delta: stop, usage },
      { type: 'message_stop' },
    ]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
  }

  const server = createServer((request, response) => {
    json(request)
      .then((body) => answer(body as MessagesRequest, response))
      .catch((error: Error) => {
        const [status, type] = error instanceof BadRequest ? [400, 'invalid_request_error'] : [500, 'api_error']
        sendJson(response, status, { type: 'error', error: { type, message: error.message } })
      })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  }
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

function eventsOf(block: ReplyBlock, index: number) {
  const [empty, delta] =
    block.type === 'text'
      ? [{ text: '' }, { type: 'text_delta', text: block.text }]
      : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }]
  return [
    { type: 'content_block_start', index, content_block: { ...block, ...empty } },
    { type: 'content_block_delta', index, delta },
    { type: 'content_block_stop', index },
  ]
}

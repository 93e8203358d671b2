import type { ServerResponse } from 'node:http'

export interface Reply {
  content: string | null
  tool_calls?: object[]
}

const envelope = { id: 'chatcmpl-bench', created: 1_790_000_000, model: 'bench' }
const usage = { prompt_tokens: 40, completion_tokens: 60, total_tokens: 100 }

const event = (fields: object) =>
  `data: ${JSON.stringify({ ...envelope, object: 'chat.completion.chunk', ...fields })}\n\n`

const chunk = (delta: object, finish_reason: string | null = null) =>
  event({ choices: [{ index: 0, delta, logprobs: null, finish_reason }] })

export const textChunk = (content: string): string => chunk({ content })

export const closing = (reason = 'stop'): string =>
  `${chunk({}, reason)}${event({ choices: [], usage })}data: [DONE]\n\n`

export function openStream(response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(chunk({ role: 'assistant', content: '' }))
}

export function sendJson(response: ServerResponse, json: string | Buffer): void {
  response.writeHead(200, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(json) }).end(json)
}

export function sendDeltas(response: ServerResponse, deltas: string[]): void {
  openStream(response)
  response.end(deltas.map(textChunk).join('') + closing())
}

/** A client that can only stream gets the same reply as a stream of one delta. */
export function sendReply(response: ServerResponse, reply: Reply, stream: boolean | undefined, id = envelope.id): void {
  const finish_reason = reply.tool_calls ? 'tool_calls' : 'stop'
  if (stream) {
    openStream(response)
    response.end(
      chunk({ ...reply, tool_calls: reply.tool_calls?.map((call, index) => ({ index, ...call })) }) +
        closing(finish_reason),
    )
  } else {
    const choices = [{ index: 0, message: { role: 'assistant', ...reply }, logprobs: null, finish_reason }]
    sendJson(response, JSON.stringify({ ...envelope, id, object: 'chat.completion', choices, usage }))
  }
}

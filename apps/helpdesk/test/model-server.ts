import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export const callDelta = (name, input = {}) => ({
  tool_calls: [{ index: 0, id: 'call', function: { name, arguments: JSON.stringify(input) } }],
})

/** A Chat Completions server for a help desk in another process. It streams the deltas that `reply` gives for a body. */
export async function modelServer(reply) {
  async function answer(request, response) {
    const send = (choice, usage?) => response.write(`data: ${JSON.stringify({ choices: [choice], usage })}\n\n`)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for await (const delta of reply(await json(request))) send({ index: 0, delta })
    send({ index: 0, delta: {}, finish_reason: 'stop' }, { prompt_tokens: 12, completion_tokens: 3 })
    response.end('data: [DONE]\n\n')
  }
  const server = createServer((request, response) => void answer(request, response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/v1`
}

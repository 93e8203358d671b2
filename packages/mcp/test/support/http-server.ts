import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}

/** A server on a free loopback port, for one test. */
export async function listen(handle) {
  const requests = []
  async function answer(incoming, response) {
    const request = {
      method: incoming.method,
      path: incoming.url,
      headers: incoming.headers,
      body: await text(incoming),
    }
    requests.push(request)
    await handle(request, response)
  }
  const server = createServer((incoming, response) => void answer(incoming, response).catch(() => response.destroy()))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  function stop() {
    server.closeAllConnections()
    server.close()
  }
  onTestFinished(stop)
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, stop }
}

/**
 * An MCP server with sessions. A tool is a result, or a function of the HTTP response that may give one.
 * `admit` may answer a request by itself, and then gives false.
 */
export async function mcpHttpServer(tools, admit = (_request, _response) => true) {
  const state = { tools, sessions: new Set(), calls: [], cancelled: [] }
  const server = await listen(async (request, response) => {
    if (!admit(request, response)) return
    const session = request.headers['mcp-session-id']
    const { id, method, params } = JSON.parse(request.body || '{}')
    const reply = (result, headers?) => sendJson(response, 200, { jsonrpc: '2.0', id, result }, headers)

    if (method === 'initialize') {
      const created = crypto.randomUUID()
      state.sessions.add(created)
      const result = { ...params, capabilities: { tools: {} }, serverInfo: { name: 'same-for-all', version: '1' } }
      return reply(result, { 'mcp-session-id': created })
    }
    if (!state.sessions.has(session)) return response.writeHead(session ? 404 : 400).end()
    if (request.method === 'DELETE') state.sessions.delete(session)
    if (method === 'notifications/cancelled') state.cancelled.push(params.requestId)
    if (id === undefined) return response.writeHead(202).end()

    const offered = typeof state.tools === 'function' ? state.tools(request) : state.tools
    if (method === 'tools/list') {
      const names = Object.keys(offered)
      const at = Number(params?.cursor ?? 0)
      const page = names.slice(at, at + 3).map((name) => ({ name, inputSchema: { type: 'object' } }))
      return reply({ tools: page, nextCursor: at + 3 < names.length ? String(at + 3) : undefined })
    }
    state.calls.push({ id, ...params })
    const tool = offered[params.name]
    if (!tool)
      return sendJson(response, 200, { jsonrpc: '2.0', id, error: { code: -32_602, message: 'No such tool.' } })
    const result = typeof tool === 'function' ? tool(response) : tool
    if (result) reply(result)
  })
  return Object.assign(state, server, { url: `${server.origin}/mcp` })
}

export const says = (words) => ({ content: [{ type: 'text', text: words }] })

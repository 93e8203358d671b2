import { isJSONRPCRequest, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { AiError } from '@troupe/core'
import { retryAfterMs } from '@troupe/provider-kit'
import { mendResponse } from './mend-response.ts'
import type { RemoteServerOptions } from './options.ts'
import type { Secrets } from './secrets.ts'
import { untimedFetch } from './untimed-fetch.ts'

/** Marks the error that stands in for a reply whose stream ended without one. */
export const replyLost = Symbol('reply lost')

export class HttpTransport extends StreamableHTTPClientTransport {
  constructor(options: RemoteServerOptions, secrets: Secrets) {
    const { token, auth } = options
    async function bearer() {
      const given = typeof token === 'function' ? await token() : token
      return given && headerValue('token', given).replace(/^Bearer\s+/i, '')
    }
    const url = new URL(options.url)
    super(url, { authProvider: auth ?? { token: bearer }, fetch: fetchFor(url, options, secrets) })
  }

  // Left alone, the client would wait out the whole time-out for a reply that cannot come.
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport['send']>): Promise<void> {
    if (!isJSONRPCRequest(message) || !message.method.startsWith('tools/')) return super.send(message, options)
    const error = { code: -32_000, message: 'The connection ended before the reply.', data: replyLost }
    const onRequestStreamEnd = () => this.onmessage?.({ jsonrpc: '2.0', id: message.id, error })
    return super.send(message, { ...options, onRequestStreamEnd })
  }
}

function fetchFor(server: URL, options: RemoteServerOptions, secrets: Secrets) {
  return async (url: string | URL, init?: RequestInit): Promise<Response> => {
    const headers = new Headers(init?.headers)
    // The optional stream of a server's own messages would hold a socket open for things that we do not use.
    if (init?.method === 'GET' && headers.get('accept') === 'text/event-stream' && !headers.has('last-event-id'))
      return new Response(null, { status: 405 })
    // OAuth requests come this way too, and may go to another host.
    if (new URL(url).origin === server.origin) {
      for (const [name, value] of Object.entries(options.headers ?? {}))
        if (value !== undefined && !headers.has(name)) headers.set(name, headerValue(`header ${name}`, value))
    }
    secrets.remember(headers.get('authorization'))
    // Only MCP's own requests accept a stream. OAuth's have no time limit of ours, and so keep Node's.
    const isMcp = headers.get('accept')?.includes('text/event-stream')
    const response = await (options.fetch ?? (isMcp ? untimedFetch : fetch))(url, { ...init, headers })
    if (!isMcp) return response
    if (response.status !== 429) return mendResponse(response)
    // The official transport's own error would not say how long to wait.
    void response.body?.cancel().catch(() => {})
    throw new AiError('rate-limit', `The MCP server ${server.origin} has had too many requests. Try again later.`, {
      status: 429,
      retryAfterMs: retryAfterMs((name) => response.headers.get(name) ?? undefined),
    })
  }
}

/** `Headers` would refuse it too, but with the secret in its error. */
function headerValue(setting: string, given: string): string {
  const value = String(given).trim()
  if (/^[\t\x20-\x7e\xa0-\xff]*$/.test(value)) return value
  throw new AiError('config', `The ${setting} of mcpServer has a line break or another stray character inside.`)
}

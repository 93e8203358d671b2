import { isJSONRPCRequest, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import type { RemoteServerOptions } from './options.ts'

/** Marks the error that stands in for a reply whose stream ended without one. */
export const replyLost = Symbol('reply lost')

export class HttpTransport extends StreamableHTTPClientTransport {
  constructor(options: RemoteServerOptions) {
    const { token, auth } = options
    const bearer = async () => (typeof token === 'function' ? await token() : token)?.trim().replace(/^Bearer\s+/i, '')
    const url = new URL(options.url)
    super(url, { authProvider: auth ?? { token: bearer }, fetch: fetchFor(url, options) })
  }

  // Left alone, the client would wait out the whole time-out for a reply that cannot come.
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport['send']>): Promise<void> {
    if (!isJSONRPCRequest(message) || !message.method.startsWith('tools/')) return super.send(message, options)
    const error = { code: -32_000, message: 'The connection ended before the reply.', data: replyLost }
    const onRequestStreamEnd = () => this.onmessage?.({ jsonrpc: '2.0', id: message.id, error })
    return super.send(message, { ...options, onRequestStreamEnd })
  }
}

function fetchFor(server: URL, options: RemoteServerOptions) {
  return async (url: string | URL, init?: RequestInit): Promise<Response> => {
    const headers = new Headers(init?.headers)
    // The optional stream of a server's own messages would hold a socket open for things that we do not use.
    if (init?.method === 'GET' && headers.get('accept') === 'text/event-stream' && !headers.has('last-event-id'))
      return new Response(null, { status: 405 })
    // OAuth requests come this way too, and may go to another host.
    if (new URL(url).origin === server.origin) {
      for (const [name, value] of Object.entries(options.headers ?? {}))
        if (value !== undefined && !headers.has(name)) headers.set(name, value)
    }
    return (options.fetch ?? fetch)(url, { ...init, headers })
  }
}

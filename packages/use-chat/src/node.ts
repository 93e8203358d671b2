import type { IncomingMessage, ServerResponse } from 'node:http'

/** With what Express adds. */
type NodeRequest = IncomingMessage & { originalUrl?: string; body?: unknown }

/**
 * A chat handler for Express or `node:http`, before or after a body parser. Its functions of the request get Node's own
 * request as their second argument.
 *
 * @example
 * app.use('/api/chat', nodeHandler(chatHandler(support, { participant })))
 */
export function nodeHandler<Incoming extends IncomingMessage>(
  handler: (request: Request, incoming: Incoming) => Promise<Response>,
): (incoming: Incoming, outgoing: ServerResponse, next?: (error: unknown) => void) => void {
  async function serve(incoming: Incoming, outgoing: ServerResponse): Promise<void> {
    const response = await handler(toRequest(incoming), incoming)
    // What is left of a refused body must be read, or its sender may never get to see the refusal.
    incoming.resume()
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders()
    if (!response.body) return void outgoing.end()
    const reader = response.body.getReader()
    const leave = () => void reader.cancel()
    if (outgoing.destroyed) return leave()
    outgoing.once('close', leave)
    for (let piece; !(piece = await reader.read()).done;) outgoing.write(piece.value)
    outgoing.end()
  }

  return (incoming, outgoing, next) =>
    void serve(incoming, outgoing).catch((error: unknown) => {
      if (next) return next(error)
      console.error(error)
      if (!outgoing.headersSent) outgoing.writeHead(500)
      outgoing.end()
    })
}

function toRequest(incoming: NodeRequest): Request {
  const { method = 'GET', originalUrl = incoming.url } = incoming
  const headers = new Headers()
  for (const [name, value = []] of Object.entries(incoming.headers)) {
    if (!name.startsWith(':')) for (const each of [value].flat()) headers.append(name, each)
  }
  const origin = URL.parse(`http://${headers.get('host')}`)?.origin ?? 'http://localhost'
  const body = method === 'POST' ? bodyOf(incoming) : undefined
  return new Request(new URL(originalUrl ?? '/', origin), { method, headers, body, duplex: 'half' })
}

function bodyOf(incoming: NodeRequest): RequestInit['body'] {
  if (!incoming.readableEnded) return incoming.iterator({ destroyOnReturn: false })
  const { body } = incoming
  return typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body)
}

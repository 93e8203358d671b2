import { HttpRequestInterceptor } from '@mswjs/interceptors/http'
import type { MaybePromise } from '@troupe/core'
import { defineNetwork, InterceptorSource } from 'msw/experimental'
import { http } from 'msw/http'
import { setImmediate } from 'node:timers/promises'
import type { Reply } from './reply.ts'
import { readRequest, type SentRequest } from './sent-request.ts'

/** An unassigned port on this machine, so that a request that escaped the mock would reach nobody. */
export const mockOrigin = 'http://127.0.0.1:4'
export const mockUrl = `${mockOrigin}/gateway`

let intercepting = false

/**
 * Answers every HTTP request of this process, to any host, while `run` runs. If `respond` throws, the client's
 * connection drops and that error fails the call, whatever the client made of it.
 */
export async function intercept<Result>(
  respond: (request: SentRequest) => MaybePromise<Reply>,
  run: (requests: SentRequest[]) => MaybePromise<Result>,
): Promise<Result> {
  if (intercepting) throw new Error('Another test is intercepting HTTP in this process. Run such tests one at a time.')
  const requests: SentRequest[] = []
  const failures: unknown[] = []
  const handler = http.all(/(?:)/, async ({ request }) => {
    try {
      const sent = await readRequest(request)
      requests.push(sent)
      return toResponse(await respond(sent))
    } catch (failure) {
      failures.push(failure)
      return Response.error()
    }
  })
  // `setupServer` would let `undici.request` through.
  const network = defineNetwork({
    sources: [new InterceptorSource({ interceptors: [new HttpRequestInterceptor()] })],
    handlers: [handler],
    onUnhandledFrame: 'error',
    // Otherwise MSW keeps an unread copy of each body for its log, which rejects unhandled when a connection drops.
    context: { quiet: true },
  })
  intercepting = true
  network.enable()
  try {
    const result = await run(requests)
    if (failures.length === 0) return result
  } catch (failure) {
    failures.push(failure)
  } finally {
    network.disable()
    intercepting = false
  }
  throw failures[0]
}

function toResponse({ status, headers, body, cuts = [], ending = 'end' }: Reply): Response {
  if (status === 204) return new Response(null, { status, headers: { ...headers, connection: 'close' } })
  const pieces = [0, ...cuts].map((start, at) => body.subarray(start, cuts[at])).filter((piece) => piece.length > 0)
  const stream = new ReadableStream<Uint8Array>({
    async pull(controller) {
      // Without a turn of the event loop between them, the client would read all pieces as one.
      await setImmediate()
      const piece = pieces.shift()
      if (piece) controller.enqueue(piece)
      else if (ending === 'end') controller.close()
      else if (ending === 'drop') controller.error(new Error('The connection dropped.'))
    },
  })
  // Only in a chunked body does a dropped connection differ from a proper end.
  return new Response(stream, { status, headers: { ...headers, 'transfer-encoding': 'chunked', connection: 'close' } })
}

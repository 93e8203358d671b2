import type { EventEmitter } from 'node:events'
import type * as Undici from 'undici'
import type { Transport, WireRequest } from './transport.ts'
import { Receiver } from './undici-receiver.ts'

const optionsOf = <Opaque>(
  { url, method, headers, body }: WireRequest,
  signal: AbortSignal | EventEmitter,
  opaque?: Opaque,
): Undici.Dispatcher.RequestOptions<Opaque> => ({
  origin: url.origin,
  path: url.pathname + url.search,
  method,
  headers,
  body,
  signal,
  opaque,
  headersTimeout: 0,
  bodyTimeout: 0,
})

/** Only `request` can give up a connection that is still being made, so it is called, with its handler swapped for ours. */
export function toReceiver(dispatcher: Undici.Dispatcher): Transport {
  const swapped = dispatcher.compose(
    (dispatch) => (options, _handler) =>
      dispatch(options, (options as Undici.Dispatcher.RequestOptions<Receiver>).opaque!),
  )
  return (request, signal) => {
    const receiver = new Receiver(signal)
    swapped.request(optionsOf(request, receiver.withdrawal, receiver), (error) =>
      receiver.onResponseError(undefined, error!),
    )
    return receiver.response()
  }
}

/** For a dispatcher from another copy of undici, whose version may have handlers of another shape. */
export function asStream(dispatcher: Undici.Dispatcher, undici: typeof Undici): Transport {
  return async (request, signal) => {
    const options = optionsOf<null>(request, signal)
    // A dispatcher's own method suits its version.
    const { statusCode, headers, body } = await (typeof dispatcher.request === 'function'
      ? dispatcher.request(options)
      : undici.request(request.url.origin, { ...options, dispatcher }))
    return {
      status: statusCode,
      header: (name) => headers[name]?.toString(),
      body: body.on('error', () => {}),
      close: () => void body.destroy(),
    }
  }
}

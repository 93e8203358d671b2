import type { EventEmitter } from 'node:events'
import type * as Undici from 'undici'
import { loadUndici } from './load-undici.ts'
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

/**
 * From undici 8 on, `request` gives up a connection that is still being made, which `dispatch` cannot. So `request` is
 * called, with its handler swapped for ours.
 */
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

/** For an application's dispatcher, which may be of any version and expect undici's own handler and a real signal. */
export function asStream(dispatcher: Undici.Dispatcher): Transport {
  return async (request, signal) => {
    const options = optionsOf<null>(request, signal)
    // A dispatcher's own method suits its version.
    const { statusCode, headers, body } = await (typeof dispatcher.request === 'function'
      ? dispatcher.request(options)
      : (await loadUndici()).request(request.url.origin, { ...options, dispatcher }))
    return {
      status: statusCode,
      header: (name) => headers[name]?.toString(),
      body: body.on('error', () => {}),
      close: () => void body.destroy(),
    }
  }
}

import { AiError } from '@troupe/core'
import type { EventEmitter } from 'node:events'
import type * as Undici from 'undici'
import { fromEnvironment } from '../environment.ts'
import type { Dispatcher } from '../options.ts'
import { loadUndici, olderGlobalDispatcher } from './load-undici.ts'
import type { Transport, WireRequest, WireResponse } from './transport.ts'
import { Receiver } from './undici-receiver.ts'

/** The built-in client on Node. */
export function defaultTransport(given?: Dispatcher): Transport {
  let undici: typeof Undici | undefined
  let proxy: Undici.Dispatcher | undefined
  let route: { dispatcher: Undici.Dispatcher; send: Transport } | undefined

  async function load(): Promise<void> {
    const loaded = await loadUndici()
    if (!given) proxy ??= environmentProxy(loaded)
    undici = loaded
  }

  return function send(request, signal): Promise<WireResponse> {
    if (!undici) return load().then(() => send(request, signal))
    const dispatcher = (given as Undici.Dispatcher | undefined) ?? sharedDispatcher(undici, proxy)
    if (route?.dispatcher !== dispatcher) {
      const isOurVersion = dispatcher instanceof undici.Dispatcher
      route = { dispatcher, send: isOurVersion ? toReceiver(dispatcher) : asStream(dispatcher, undici) }
    }
    return route.send(request, signal)
  }
}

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
function toReceiver(dispatcher: Undici.Dispatcher): Transport {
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
function asStream(dispatcher: Undici.Dispatcher, undici: typeof Undici): Transport {
  return async (request, signal) => {
    const options = optionsOf<null>(request, signal)
    // Only the dispatchers built into Node have no method of their own.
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

function environmentProxy(undici: typeof Undici): Undici.Dispatcher | undefined {
  // Like curl, take a bare `host:port` for an HTTP proxy.
  const [httpProxy, httpsProxy] = [
    fromEnvironment('http_proxy', 'HTTP_PROXY'),
    fromEnvironment('https_proxy', 'HTTPS_PROXY'),
  ].map((url) => (!url ? '' : url.includes('://') ? url : `http://${url}`))
  if ([httpProxy, httpsProxy].some((url) => url && !URL.canParse(url))) {
    throw new AiError('config', 'HTTP_PROXY or HTTPS_PROXY is no URL. Write it like http://proxy.example.com:3128.')
  }
  return httpProxy || httpsProxy ? new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy }) : undefined
}

/** undici installs a plain `Agent` by itself, so only another kind shows that the application routes its own traffic. */
const routesTraffic = (dispatcher: object) => !['Agent', 'Dispatcher1Wrapper'].includes(dispatcher.constructor.name)

function sharedDispatcher(undici: typeof Undici, proxy: Undici.Dispatcher | undefined): Undici.Dispatcher {
  const global = undici.getGlobalDispatcher()
  if (routesTraffic(global)) return global
  const older = olderGlobalDispatcher()
  return older && routesTraffic(older) && typeof older.request === 'function' ? older : (proxy ?? global)
}

import { AiError } from '@troupe/core'
import type * as Undici from 'undici'
import { fromEnvironment } from '../environment.ts'
import type { Dispatcher } from '../options.ts'
import { globalDispatcher, loadAgent, loadUndici, olderGlobalDispatcher } from './load-undici.ts'
import type { Transport } from './transport.ts'
import { asStream, toReceiver } from './undici-request.ts'

export { textOf } from './buffer-text.ts'

interface Proxies {
  httpProxy: string
  httpsProxy: string
}

/** `undefined` means a direct connection, through our own agent. */
type Route = Undici.Dispatcher | Proxies | undefined

/** The built-in client on Node. */
export function defaultTransport(given?: Dispatcher): Transport {
  let environment: { proxies: Proxies | undefined } | undefined
  let last: { route: Route; opening: Promise<Transport>; send?: Transport } | undefined

  return (request, signal) => {
    // Looked up each time, since an application may set its global dispatcher late.
    const route =
      (given as Undici.Dispatcher | undefined) ??
      routingDispatcher() ??
      (environment ??= { proxies: environmentProxies() }).proxies ??
      ableToRequest(globalDispatcher())
    if (!last || last.route !== route) last = { route, opening: open(route) }
    const current = last
    return current.send?.(request, signal) ?? current.opening.then((send) => (current.send = send)(request, signal))
  }
}

async function open(route: Route): Promise<Transport> {
  if (!route) return toReceiver(await loadAgent())
  if ('httpsProxy' in route) return toReceiver(new (await loadUndici()).EnvHttpProxyAgent(route))
  return route === globalDispatcher() && isUnchangedAgent(route) ? toReceiver(route) : asStream(route)
}

/** With no interceptor or subclass, no code of the application's can tell that the handler and the signal are ours. */
const isUnchangedAgent = (dispatcher: Undici.Dispatcher) =>
  dispatcher.constructor.name === 'Agent' &&
  dispatcher.dispatch === (dispatcher.constructor.prototype as Undici.Dispatcher).dispatch

function environmentProxies(): Proxies | undefined {
  // Like curl, take a bare `host:port` for an HTTP proxy.
  const [httpProxy = '', httpsProxy = ''] = [
    fromEnvironment('http_proxy', 'HTTP_PROXY'),
    fromEnvironment('https_proxy', 'HTTPS_PROXY'),
  ].map((url) => url && (url.includes('://') ? url : `http://${url}`))
  if ([httpProxy, httpsProxy].some((url) => url && !URL.canParse(url))) {
    throw new AiError('config', 'HTTP_PROXY or HTTPS_PROXY is no URL. Write it like http://proxy.example.com:3128.')
  }
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy } : undefined
}

/** In some versions of Node, its own dispatchers have no `request`. */
const ableToRequest = (dispatcher?: Undici.Dispatcher) =>
  typeof dispatcher?.request === 'function' ? dispatcher : undefined

/** undici installs a plain `Agent` by itself, so only another kind shows that the application routes its own traffic. */
const plainKinds = new Set([undefined, 'Agent', 'Dispatcher1Wrapper'])

function routingDispatcher(): Undici.Dispatcher | undefined {
  const global = globalDispatcher()
  if (!plainKinds.has(global?.constructor.name)) return global
  const older = ableToRequest(olderGlobalDispatcher())
  return plainKinds.has(older?.constructor.name) ? undefined : older
}

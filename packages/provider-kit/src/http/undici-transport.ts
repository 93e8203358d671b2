import { AiError } from '@troupe/core'
import type * as Undici from 'undici'
import { fromEnvironment } from '../environment.ts'
import type { Dispatcher } from '../options.ts'
import { loadUndici, olderGlobalDispatcher } from './load-undici.ts'
import type { Transport } from './transport.ts'

const ignore = () => {}

/** The built-in client on Node. */
export function defaultTransport(given?: Dispatcher): Transport {
  let undici: typeof Undici | undefined
  let proxy: Undici.Dispatcher | undefined

  return async ({ url, method, headers, body }, signal) => {
    if (!undici) {
      const loaded = await loadUndici()
      if (!given) proxy ??= environmentProxy(loaded)
      undici = loaded
    }
    const dispatcher = (given as Undici.Dispatcher | undefined) ?? sharedDispatcher(undici, proxy)
    const options = {
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      headers,
      body,
      signal,
      headersTimeout: 0,
      bodyTimeout: 0,
    }
    // A dispatcher's own method suits its version of undici. Only the dispatchers built into Node have none.
    const response = await (typeof dispatcher.request === 'function'
      ? dispatcher.request(options)
      : undici.request(url.origin, { ...options, dispatcher }))
    return {
      status: response.statusCode,
      header: (name) => response.headers[name]?.toString(),
      body: response.body.on('error', ignore),
      readAll: (take) => readAll(response.body, take),
      close: () => void response.body.destroy(),
    }
  }
}

const readAll = (body: Undici.Dispatcher.ResponseData['body'], take: (piece: Uint8Array) => void) =>
  new Promise<void>((resolve, reject) => {
    if (body.destroyed) return reject(body.errored)
    body.on('error', reject).on('end', resolve)
    body.on('data', (piece: Uint8Array) => {
      try {
        take(piece)
      } catch (error) {
        reject(error)
      }
    })
  })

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

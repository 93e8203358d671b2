import { joinBytes } from '../bytes.ts'
import type { Dispatcher, Fetch } from '../options.ts'
import type { Transport, WireResponse } from './transport.ts'

export function fetchTransport(send: Fetch): Transport {
  return async ({ url, method, headers, body }, signal) =>
    fromResponse(
      await send(url.href, { method, headers, body: body as RequestInit['body'], signal, redirect: 'manual' }),
    )
}

export function fromResponse({ status, headers, body }: Response): WireResponse {
  const reader = (body as ReadableStream<Uint8Array> | null)?.getReader()
  const next = () => reader?.read() as Promise<IteratorResult<Uint8Array>>
  const pieces = reader ? { [Symbol.asyncIterator]: () => ({ next }) } : []
  return {
    status,
    header: (name) => headers.get(name) ?? undefined,
    body: pieces,
    close: () => void reader?.cancel().catch(() => {}),
  }
}

/** The built-in client of runtimes other than Node. */
export const defaultTransport = (_dispatcher?: Dispatcher): Transport => fetchTransport((url, init) => fetch(url, init))

export const textOf = (body: Uint8Array[]): string => new TextDecoder().decode(joinBytes(body))

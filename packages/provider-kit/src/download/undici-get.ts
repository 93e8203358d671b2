import { lookup } from 'node:dns'
import type { LookupFunction } from 'node:net'
import { fromResponse, type WireResponse } from '../http/transport.ts'
import { forGlobalFetch, loadUndici } from '../http/undici.ts'
import { isPublicAddress, privateAddress } from './address.ts'
import type { GetOptions } from './fetch-get.ts'

/**
 * The socket's own look-up does the check, so the address that passed is the one connected to. For the same reason no
 * proxy is used, and no connection is shared. A replaced global `fetch` may drop that check, so it is given only hosts
 * that need none.
 */
export async function guardedGet(url: URL, { headers, signal, isTrusted }: GetOptions): Promise<WireResponse> {
  const checkedLookup: LookupFunction = (host, options, done) =>
    lookup(host, options, (error, found, family) => {
      const isPublic = () =>
        [found].flat().every((each) => isPublicAddress(typeof each === 'string' ? each : each.address))
      done(error ?? (isTrusted || isPublic() ? null : privateAddress(url)), found, family)
    })

  const undici = await loadUndici()
  const dispatcher = new undici.Agent({ connect: { lookup: checkedLookup } })
  const close = () => void dispatcher.destroy().catch(() => {})
  try {
    const init = { headers, signal, redirect: 'manual' } as const
    const response = await (isTrusted
      ? fetch(url.href, { ...init, ...forGlobalFetch(undici, dispatcher) })
      : undici.fetch(url, { ...init, dispatcher }))
    return { ...fromResponse(response as unknown as Response), close }
  } catch (error) {
    close()
    throw error
  }
}

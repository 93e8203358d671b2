import { lookup } from 'node:dns'
import type { LookupFunction } from 'node:net'
import { fromResponse } from '../http/fetch-transport.ts'
import { loadUndici } from '../http/load-undici.ts'
import type { WireResponse } from '../http/transport.ts'
import { isPublicAddress, privateAddress } from './address.ts'
import type { GetOptions } from './fetch-get.ts'

/**
 * The socket's own look-up does the check, so the address that passed is the one connected to. For the same reason no
 * proxy is used, and no connection is shared.
 */
export async function guardedGet(url: URL, { headers, signal, isTrusted }: GetOptions): Promise<WireResponse> {
  const checkedLookup: LookupFunction = (host, options, done) =>
    lookup(host, options, (error, found, family) => {
      const isPublic = () =>
        [found].flat().every((each) => isPublicAddress(typeof each === 'string' ? each : each.address))
      done(error ?? (isTrusted || isPublic() ? null : privateAddress(url)), found, family)
    })

  const { Agent, fetch } = await loadUndici()
  const dispatcher = new Agent({ connect: { lookup: checkedLookup } })
  const close = () => void dispatcher.destroy().catch(() => {})
  try {
    const response = await fetch(url, { headers, signal, dispatcher, redirect: 'manual' })
    return { ...fromResponse(response as unknown as Response), close }
  } catch (error) {
    close()
    throw error
  }
}

import { fromResponse, type WireResponse } from '../http/transport.ts'
import { literalAddress, refusal } from './address.ts'

export interface GetOptions {
  headers: Record<string, string>
  signal: AbortSignal | undefined
  /** Whether the host may be private. */
  isTrusted: boolean
}

/** `fetch` does not tell where a name leads, so a name must be trusted. The caller has checked a literal address. */
export async function guardedGet(url: URL, { headers, signal, isTrusted }: GetOptions): Promise<WireResponse> {
  if (!isTrusted && !literalAddress(url)) throw refusal(url, 'this runtime cannot check that its address is public')
  return fromResponse(await fetch(url, { headers, signal, redirect: 'manual' }))
}

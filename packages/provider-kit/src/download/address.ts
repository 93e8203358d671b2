import { AiError } from '@troupe/core'
import ipaddr from 'ipaddr.js'

/** Hosts that may be private: names or addresses, each with or without a port, or a rule of your own. */
export type Allow = string[] | ((url: URL) => boolean)

const globalUnicast = ipaddr.parseCIDR('2000::/3')
const nat64 = ipaddr.parseCIDR('64:ff9b::/96')

/** Whether an IP address is one of the public internet. IPv4 inside IPv6 is judged as IPv4, or else refused. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false
  const address = ipaddr.process(text)
  if (address.kind() === 'ipv4') return address.range() === 'unicast'
  // On a network with IPv6 alone, every IPv4 site resolves to such an address.
  if (address.match(nat64)) return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === 'unicast'
  return address.range() === 'unicast' && address.match(globalUnicast)
}

/** The IP address that a URL has in place of a host name. */
export function literalAddress(url: URL): string | undefined {
  const host = url.hostname.replace(/^\[|\]$/g, '')
  return ipaddr.isValid(host) ? host : undefined
}

const hostOf = (url: URL) => url.hostname.replace(/\.$/, '')

export function isAllowed(url: URL, allow: Allow = []): boolean {
  if (typeof allow === 'function') return allow(new URL(url))
  return allow.some((entry) => {
    const typed = entry.trim().replace(/^https?:\/\//i, '')
    const host = ipaddr.IPv6.isValid(typed) ? `[${typed}]` : typed
    const allowed = URL.parse(`${url.protocol}//${host}`)
    const namesPort = /:\d+(\/|$)/.test(host)
    return allowed !== null && hostOf(allowed) === hostOf(url) && (!namesPort || allowed.port === url.port)
  })
}

export const refusal = (url: URL, reason: string): AiError =>
  new AiError(
    'invalid-request',
    `Refused to download from ${url.host}: ${reason}. If you trust this host, add it to downloads.allow.`,
  )

export const privateAddress = (url: URL): AiError => refusal(url, 'it is not a public address')

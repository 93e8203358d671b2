import { AiError } from '@troupe/core'
import { fromEnvironment } from '../environment.ts'
import { isRecord } from '../json.ts'
import type { ProviderOptions } from '../options.ts'
import type { Vendor } from './vendor.ts'

/** Where requests go. */
export interface Place {
  /** The base URL without its query or a trailing slash. */
  base: string
  origin: string
  query: [string, string][]
  /** Whether a key in the environment is meant for this URL. */
  mayUseEnvironment(): boolean
}

export interface Settings extends Place {
  /** The application's own, by lower-case name. */
  headers: Record<string, string>
  key: string | undefined
}

const placeAt = (url: URL, mayUseEnvironment: () => boolean): Place => ({
  base: baseOf(url),
  origin: url.origin,
  query: [...url.searchParams],
  mayUseEnvironment,
})

/** The place for every run: the `url` option, else the environment's, else the vendor's. */
export function fixedPlace({ url: given }: ProviderOptions, vendor: Vendor): Place {
  if (typeof given === 'function') {
    throw new AiError('config', `The plugin for ${vendor.name} needs a fixed \`url\` for this, not a function.`)
  }
  // Read only for what the options leave open, since Deno needs a permission for it.
  const environmentUrl = () => fromEnvironment(...(vendor.urlVariables ?? []))
  const typed = String(given ?? '').trim() || environmentUrl()
  const url = parseUrl(typed ?? (typeof vendor.url === 'function' ? vendor.url() : vendor.url), vendor)
  return placeAt(url, () => ownsEnvironmentKey(url, environmentUrl(), vendor))
}

type OfRun = (context: unknown) => unknown

/** A tenant may have chosen this place, so it is never trusted with the operator's key. */
export async function placeOfRun(urlOf: OfRun, context: unknown, vendor: Vendor): Promise<Place> {
  const given = await ask('url', urlOf, context, vendor)
  const typed = typeof given === 'string' || given instanceof URL ? String(given).trim() : ''
  if (!typed) throw gaveNothing('url', vendor)
  return placeAt(parseUrl(typed, { ...vendor, urlVariables: [] }), () => false)
}

export async function readSettings(
  options: ProviderOptions,
  place: Place,
  context: unknown,
  vendor: Vendor,
): Promise<Settings> {
  const given =
    typeof options.headers === 'function' ? await ask('headers', options.headers, context, vendor) : options.headers
  if (given != null && !isRecord(given)) {
    throw new AiError('config', `The headers of ${vendor.name} must be an object of names and values.`)
  }
  // Not `instanceof Headers`, which misses those of another library, and makes Node load its own copy of undici.
  const entries = given && Symbol.iterator in given && (given as unknown as Iterable<[string, string]>)
  const headers = checkHeaders(entries ? Object.fromEntries(entries) : (given ?? {}), vendor)

  if (typeof options.key === 'function') {
    const key = checkKey(await ask('key', options.key, context, vendor), vendor)
    if (!key) throw gaveNothing('key', vendor)
    return { ...place, headers, key }
  }
  const key =
    checkKey(options.key, vendor) ??
    (place.mayUseEnvironment() ? checkKey(fromEnvironment(...(vendor.keyVariables ?? [])), vendor) : undefined)
  const hasOwnAuthorization = 'authorization' in headers || (vendor.keyHeader ?? '').toLowerCase() in headers
  if (!key && !vendor.keyOptional && !hasOwnAuthorization) {
    const advice = place.mayUseEnvironment() ? howToSet('key', vendor.keyVariables) : keyIsWithheld(vendor)
    throw new AiError('config', `${vendor.name} needs an API key. ${advice}`)
  }
  return { ...place, headers, key }
}

async function ask(option: string, valueOf: OfRun, context: unknown, vendor: Vendor): Promise<unknown> {
  try {
    return await valueOf(context)
  } catch (cause) {
    if (cause instanceof AiError) throw cause
    throw new AiError('config', `The ${option} function of ${vendor.name} threw. See this error's cause.`, { cause })
  }
}

const gaveNothing = (option: string, vendor: Vendor) =>
  new AiError('config', `The ${option} function of ${vendor.name} gave no ${option} for this run's context.`)

const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/
const otherLocalNames = /^(.+\.localhost\.?|localhost\.|0\.0\.0\.0|\[::\]|\[::ffff:7f\w\w:\w+\])$/

/** Whether a proxy would take this URL to mean itself. */
export const isThisMachine = ({ hostname }: URL): boolean => loopback.test(hostname) || otherLocalNames.test(hostname)

function ownsEnvironmentKey(url: URL, environmentUrl: string | undefined, vendor: Vendor): boolean {
  const { keyBoundToUrl, keyOrigins } = vendor
  if (!keyBoundToUrl && !keyOrigins) return true
  if (keyOrigins && loopback.test(url.hostname)) return true
  const paired = keyBoundToUrl && environmentUrl && URL.parse(vendor.completeUrl?.(environmentUrl) ?? environmentUrl)
  // Beside another server's URL, the variable holds that server's key.
  if (paired && !keyOrigins?.test(paired.origin)) return baseOf(paired) === baseOf(url)
  return keyOrigins?.test(url.origin) ?? false
}

export const keyIsWithheld = ({ keyVariables: [variable = 'The key in the environment'] = [] }: Vendor): string =>
  `${variable} is not sent to this url, which may be another vendor's. Pass \`key\` to the provider.`

const howToSet = (option: string, [variable]: string[] = []) =>
  variable ? `Set ${variable}, or pass \`${option}\` to the provider.` : `Pass \`${option}\` to the provider.`

const baseOf = (url: URL) => url.origin + url.pathname.replace(/\/+$/, '')

// The URL is not repeated in these errors: people do put keys in the wrong setting.
function parseUrl(text: string | undefined, vendor: Vendor): URL {
  const advice = howToSet('url', vendor.urlVariables)
  if (!text) throw new AiError('config', `${vendor.name} needs a base URL. ${advice}`)
  const url = URL.parse(vendor.completeUrl?.(text) ?? text)
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new AiError('config', `${vendor.name} needs a base URL that begins with https:// or http://. ${advice}`)
  }
  if (url.username || url.password) {
    throw new AiError(
      'config',
      `${vendor.name} has a base URL that holds a user name or password. Move it to \`headers\`.`,
    )
  }
  return url
}

const headerName = /^[\w!#$%&'*+.^`|~-]+$/
const headerValue = /^[\t\x20-\x7e\xa0-\xff]*$/

function checkKey(given: unknown, vendor: Vendor): string | undefined {
  if (given == null) return undefined
  const key = typeof given === 'string' ? given.trim() : undefined
  if (key !== undefined && headerValue.test(key)) return key || undefined
  const fault = key === undefined ? 'is not a string' : 'has a line break or another stray character inside'
  throw new AiError('config', `The API key of ${vendor.name} ${fault}. ${howToSet('key', vendor.keyVariables)}`)
}

/** The headers that are set, by lower-case name. */
export function checkHeaders(given: object = {}, vendor: Vendor): Record<string, string> {
  const headers: Record<string, string> = {}
  for (const [name, value] of Object.entries(given) as [string, string | undefined][]) {
    const text = String(value ?? '').trim()
    if (!headerName.test(name) || !headerValue.test(text)) {
      const which = headerName.test(name) ? `The header ${name}` : 'The name of a header'
      throw new AiError(
        'config',
        `${which} for ${vendor.name} has a line break or another character that HTTP forbids.`,
      )
    }
    if (text) headers[name.toLowerCase()] = text
  }
  return headers
}

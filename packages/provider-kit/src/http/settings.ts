import { AiError } from '@troupe/core'
import { fromEnvironment } from '../environment.ts'
import type { ProviderOptions } from '../options.ts'
import type { Vendor } from './vendor.ts'

export interface Settings {
  /** The base URL without its query or a trailing slash. */
  base: string
  origin: string
  query: [string, string][]
  /** The application's own, by lower-case name. */
  headers: Record<string, string>
  /** The key, unless a function gives it. */
  key: string | undefined
}

export function readSettings(options: ProviderOptions, vendor: Vendor): Settings {
  // Read only for what the options leave open, since Deno needs a permission for it.
  const environmentUrl = () => fromEnvironment(...(vendor.urlVariables ?? []))
  const typed = String(options.url ?? '').trim() || environmentUrl()
  const url = parseUrl(typed ?? (typeof vendor.url === 'function' ? vendor.url() : vendor.url), vendor)
  const base = baseOf(url)
  const mayUseEnvironment = () => ownsEnvironmentKey(url, environmentUrl(), vendor)
  const headers = checkHeaders(options.headers, vendor)
  const key =
    typeof options.key === 'function'
      ? undefined
      : (checkKey(options.key, vendor) ??
        (mayUseEnvironment() ? checkKey(fromEnvironment(...(vendor.keyVariables ?? [])), vendor) : undefined))

  const hasOwnAuthorization = 'authorization' in headers || (vendor.keyHeader ?? '').toLowerCase() in headers
  if (!key && typeof options.key !== 'function' && !vendor.keyOptional && !hasOwnAuthorization) {
    const advice = mayUseEnvironment() ? howToSet('key', vendor.keyVariables) : keyIsWithheld(vendor)
    throw new AiError('config', `${vendor.name} needs an API key. ${advice}`)
  }
  return { base, origin: url.origin, query: [...url.searchParams], headers, key }
}

const thisMachine = /^(localhost|127(\.\d+){3}|\[::1\])$/

function ownsEnvironmentKey(url: URL, environmentUrl: string | undefined, vendor: Vendor): boolean {
  const { keyBoundToUrl, keyOrigins } = vendor
  if (!keyBoundToUrl && !keyOrigins) return true
  if (keyOrigins && thisMachine.test(url.hostname)) return true
  const paired = keyBoundToUrl && environmentUrl && URL.parse(vendor.completeUrl?.(environmentUrl) ?? environmentUrl)
  // Beside another server's URL, the variable holds that server's key.
  if (paired && !keyOrigins?.test(paired.origin)) return baseOf(paired) === baseOf(url)
  return keyOrigins?.test(url.origin) ?? false
}

export const keyIsWithheld = ({ keyVariables: [variable = 'The key in the environment'] = [] }: Vendor): string =>
  `${variable} is not sent to this url, which may be another vendor's. Pass \`key\` to the provider.`

export async function keyOfRun(keyOf: (context: unknown) => unknown, context: unknown, vendor: Vendor) {
  let given: unknown
  try {
    given = await keyOf(context)
  } catch (cause) {
    if (cause instanceof AiError) throw cause
    throw new AiError('config', `The key function of ${vendor.name} threw. See this error's cause.`, { cause })
  }
  const key = checkKey(given, vendor)
  if (key) return key
  throw new AiError('config', `The key function of ${vendor.name} gave no key for this run's context.`)
}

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
export function checkHeaders(given: Record<string, string | undefined> = {}, vendor: Vendor): Record<string, string> {
  const headers: Record<string, string> = {}
  for (const [name, value] of Object.entries(given)) {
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

import { AiError, type ErrorCode } from '@troupe/core'
import { codeOf, readFailure, retryAfterMs, tokenLimitOf } from './failure.ts'
import { scrub, scrubCause, secretsOf } from './secrets.ts'
import { keyIsWithheld } from './settings.ts'
import type { WireRequest, WireResponse } from './transport.ts'
import type { Call, Vendor } from './vendor.ts'

const advice: Partial<Record<ErrorCode, string>> = {
  'rate-limit': 'Send fewer requests, or list another model to fail over to.',
  quota: "Check the account's balance and spending limits.",
  overloaded: 'Try again later, or list another model to fail over to.',
  'context-overflow': 'Send less input, or use a model with a longer context.',
}

const excerpt = (text: string, length: number) => (text.length > length ? `${text.slice(0, length)}…` : text)

/** One request, and the errors that it can end in. None of them holds the request's secrets. */
export class Exchange {
  readonly call: Call
  response?: WireResponse
  readonly #vendor: Vendor
  readonly #url: URL
  readonly #headers: WireRequest['headers']
  readonly #key: string | undefined

  constructor(vendor: Vendor, call: Call, { url, headers }: WireRequest, key: string | undefined) {
    this.call = call
    this.#vendor = vendor
    this.#url = url
    this.#headers = headers
    this.#key = key
  }

  get #secrets() {
    return secretsOf(this.#key, [...Object.entries(this.#headers), ...this.#url.searchParams])
  }

  /** An error that the provider reported. */
  reported(body: unknown): AiError {
    const status = this.response?.status ?? 200
    const header = (name: string) => this.response?.header(name)
    const failure = readFailure(status, header, body)
    const diagnosis = this.#vendor.diagnose?.(failure)
    const said = diagnosis?.message ?? failure.message
    const code = diagnosis?.code ?? codeOf({ ...failure, message: said })
    const secrets = this.#secrets
    const labels = failure.labels.filter((label) => label !== String(status)).join(', ')
    const heading = `${status < 300 ? 'reported an error' : `answered ${status}`}${labels && ` (${labels})`}`
    const words = excerpt(scrub(said, secrets), 2000) || 'no reason was given'
    const message = `${this.#vendor.name} ${excerpt(scrub(heading, secrets), 200)}: ${words}`
    const next = this.#adviceOn(code, status)
    const shouldRetry = status < 300 ? undefined : header('x-should-retry')
    return new AiError(code, next ? `${message.replace(/\.$/, '')}. ${next}` : message, {
      status,
      cause: scrubCause(body, secrets),
      retryable: diagnosis?.retryable ?? (shouldRetry && code !== 'quota' ? shouldRetry === 'true' : undefined),
      retryAfterMs: diagnosis?.retryAfterMs ?? retryAfterMs(header),
      tokenLimit: code === 'context-overflow' ? tokenLimitOf(failure) : undefined,
    })
  }

  /** A successful response that is not what the protocol promises. */
  unexpected(expected: string, found: unknown): AiError {
    const text = typeof found === 'string' ? found : (JSON.stringify(found) ?? '')
    const sample = excerpt(scrub(text, this.#secrets), 200).replace(/\s+/g, ' ').trim() || 'an empty body'
    const message = `${this.#vendor.name} did not answer with ${expected}. Check that ${this.#address} is its API. It sent: ${sample}`
    return new AiError('invalid-response', message, { status: this.response?.status })
  }

  /** What to throw when sending or reading threw. */
  interrupted(error: unknown): unknown {
    if (this.call.signal.aborted) return this.call.signal.reason
    if (error instanceof AiError) return error
    const cause = scrubCause(error, this.#secrets)
    const what = this.response
      ? `The connection to ${this.#vendor.name} broke before the reply was complete`
      : `Could not reach ${this.#vendor.name} at ${this.#url.origin}`
    const next = this.response ? '' : " Check the provider's url, the network and any proxy."
    return new AiError('connection', `${what}: ${reasonOf(cause)}.${next}`, { cause })
  }

  redirected(target: URL | null): AiError {
    const where =
      target?.origin === this.#url.origin ? 'in a way that cannot be followed' : `to ${target?.origin ?? 'nowhere'}`
    const message = `${this.#vendor.name} at ${this.#address} redirects ${where}. Nothing was sent there. Set the provider's url to the API's own address.`
    return new AiError('config', scrub(message, this.#secrets), { status: this.response?.status })
  }

  get #address() {
    return scrub(this.#url.origin + this.#url.pathname, this.#secrets)
  }

  #adviceOn(code: ErrorCode, status: number): string | undefined {
    if (status === 404) return `Check the model or id, and the address ${this.#address}.`
    if (code !== 'authentication') return advice[code]
    const { keyVariables: [variable] = [], keyBoundToUrl, keyOrigins, urlVariables = [] } = this.#vendor
    if (keyOrigins && !this.#key && !keyOrigins.test(this.#url.origin)) return keyIsWithheld(this.#vendor)
    const limit = keyBoundToUrl && !keyOrigins ? `, which goes only to ${urlVariables[0]}` : ''
    const source = variable ? ` or ${variable}${limit}` : ''
    return `Check the provider's \`key\`${source}.`
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  if (error.cause instanceof Error) return reasonOf(error.cause)
  return error.message || String((error as { code?: unknown }).code)
}

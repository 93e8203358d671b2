import { AiError, type ErrorCode, type Json } from '@troupe/core'
import assert from 'node:assert/strict'
import { inspect } from 'node:util'
import type { SentRequest } from '../http/sent-request.ts'

/** Every key and value in some JSON, in order, as text. */
export function wordsOf(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(wordsOf)
  if (typeof value !== 'object' || value === null) return [String(value)]
  return Object.entries(value).flatMap(([key, inner]) => [key, ...wordsOf(inner)])
}

/** All that the requests say outside their headers, with no escaping, so that a rule holds in any wire format. */
export function said(requests: SentRequest[]): string {
  return requests
    .flatMap(({ url, json, form }) => [
      decodeURIComponent(url.pathname + url.search),
      ...wordsOf(json),
      ...form.flatMap(({ name, value }) => [name, typeof value === 'string' ? value : value.name]),
    ])
    .join('\n')
}

export function assertSent(requests: SentRequest[], expected: Record<string, string>): void {
  const all = said(requests)
  for (const [what, text] of Object.entries(expected)) {
    assert.ok(all.includes(text), `The request lacks ${what} ("${text.slice(0, 80)}").`)
  }
}

export function assertBytesSent(requests: SentRequest[], what: string, content: Uint8Array): void {
  const bytes = Buffer.from(content)
  const sent = requests.some((request) => Buffer.from(request.bytes).includes(bytes))
  assert.ok(sent || said(requests).includes(bytes.toString('base64')), `The request lacks the bytes of ${what}.`)
}

export async function assertFails(outcome: Promise<unknown>, codes: ErrorCode[], situation: string): Promise<AiError> {
  const expected = `${situation} is an AiError with the code ${codes.join(' or ')}`
  const error: unknown = await outcome.then(
    () => assert.fail(`${expected}, but the call succeeded.`),
    (thrown: unknown) => thrown,
  )
  assert.ok(error instanceof AiError, `${expected}, not ${inspect(error, { depth: 0 }).split('\n')[0]}`)
  assert.ok(codes.includes(error.code), `${expected}, not ${error.code}: ${error.message}`)
  return error
}

/** Gives `undefined` if the call was refused as `unsupported`, which must happen before anything is sent. */
export async function unlessUnsupported<Result>(
  outcome: Promise<Result>,
  requests: SentRequest[],
): Promise<Result | undefined> {
  try {
    return await outcome
  } catch (error) {
    if (!(error instanceof AiError) || error.code !== 'unsupported') throw error
    assert.ok(requests.length === 0, 'What is unsupported is refused before any request.')
    return undefined
  }
}

/** What a call sent, or `undefined` if it told its caller that it could not: by a warning, or as `unsupported`. */
export async function saidUnlessDeclined(
  outcome: Promise<{ warnings?: string[] }>,
  requests: SentRequest[],
): Promise<string | undefined> {
  const result = await unlessUnsupported(outcome, requests)
  return !result || result.warnings?.length ? undefined : said(requests)
}

export function assertNotDropped(sent: string | undefined, what: string, value: string): void {
  assert.ok(sent === undefined || sent.includes(value), `${what} was dropped with neither a warning nor an error.`)
}

export function assertDistinct(sent: (string | undefined)[], what: string): void {
  const honoured = sent.filter((text) => text !== undefined)
  assert.ok(new Set(honoured).size === honoured.length, `${what} made the same request, with no warning.`)
}

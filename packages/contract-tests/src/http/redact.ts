import assert from 'node:assert/strict'
import { isUtf8 } from 'node:buffer'
import { homedir, tmpdir } from 'node:os'
import { mockOrigin } from './intercept.ts'
import type { Reply } from './reply.ts'
import type { SentRequest } from './sent-request.ts'

export interface Exchange {
  request: SentRequest
  reply: Reply
}

const credential = /auth|key|token(?!s|-count)|secret|password|cookie|sig(nature)?$|credential|session|upload_id/i
const account = /organi[sz]ation|project|account|tenant/i
/** Any other header of a request might be a gateway's credential. */
const keptRequestHeaders = /^(content-type|accept)$|-(version|beta)$/
/** Replacing anything shorter would garble ordinary text. */
const shortestSecret = 8

const roots = ['home', 'Users', 'root', 'tmp', 'var', 'opt', 'mnt', 'srv', 'usr', 'private']
  .concat([homedir(), tmpdir(), process.cwd()].flatMap((path) => /^\/(\w+)/.exec(path)?.[1] ?? []))
  .join('|')
const unixFolders = new RegExp(String.raw`(?<=^|[\s"'=(]|\\n|file://)/(?:${roots})/(?:[\w.@+-]+/)*`, 'g')
const windowsFolders = /\b[A-Z]:\\+(?:[\w .@+-]+\\+(?!["\\]))+/g

function secretsOf({ request, reply }: Exchange): string[] {
  return [...Object.entries(request.headers), ...request.url.searchParams, ...Object.entries(reply.headers)]
    .filter(([name]) => credential.test(name))
    .flatMap(([name, value]) => {
      if (name === 'set-cookie') return /=([^;]*)/.exec(value)?.[1] ?? []
      if (name === 'cookie') return value.split(';').map((cookie) => cookie.slice(cookie.indexOf('=') + 1))
      return value.replace(/^(Bearer|Basic|Token) /i, '')
    })
}

/** Removes credentials, the server's address and this machine's folders from all that a fixture will hold. */
export function redact(exchanges: Exchange[], { url, key }: { url: string; key: string }): Exchange[] {
  const secrets = [key.trim(), ...exchanges.flatMap(secretsOf)]
    .filter((secret) => secret.length >= shortestSecret)
    .flatMap((secret) => [secret, encodeURIComponent(secret), secret.replaceAll('/', '\\/')])
  const clean = (text: string) =>
    secrets
      .reduce((rest, secret) => rest.replaceAll(secret, 'REDACTED'), text)
      .replaceAll(new URL(url).origin, mockOrigin)
      .replace(/(?<=[?&]([\w-]+)=)[^&\s"\\]+/g, (value, name: string) => (credential.test(name) ? 'REDACTED' : value))
      .replace(unixFolders, '')
      .replace(windowsFolders, '')
  const cleanHeaders = (headers: Record<string, string>, keep: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(headers).flatMap(([name, value]) => (keep(name) ? [[name, clean(value)]] : [])))
  const cleanBody = (body: Buffer) => {
    if (isUtf8(body)) return Buffer.from(clean(body.toString()))
    assert.ok(!secrets.some((secret) => body.includes(secret)), 'A binary reply holds a credential: nothing was saved.')
    return body
  }

  return exchanges.map(({ request, reply }) => ({
    request: {
      ...request,
      url: new URL(clean(request.url.href)),
      headers: cleanHeaders(request.headers, (name) => keptRequestHeaders.test(name)),
      text: clean(request.text),
      form: request.form.map(({ name, value }) => ({
        name,
        value: typeof value === 'string' ? clean(value) : { ...value, name: clean(value.name) },
      })),
    },
    reply: {
      ...reply,
      headers: {
        ...cleanHeaders(reply.headers, (name) => !credential.test(name) && !account.test(name)),
        // An MCP client acts differently once it has a session, whatever its id is.
        ...(reply.headers['mcp-session-id'] && { 'mcp-session-id': 'REDACTED' }),
      },
      body: cleanBody(Buffer.from(reply.body)),
    },
  }))
}

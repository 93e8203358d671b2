import { isRecord } from '../json.ts'

const secretName = /auth|key|token|secret|cookie|signature|credential|password/i

/** What must not appear in an error about a request with these headers and this query. */
export function secretsOf(key: string | undefined, fields: [name: string, value: string][]): string[] {
  const values = fields.filter(([name]) => secretName.test(name)).map(([, value]) => value)
  return [key ?? '', ...values, ...values.map((value) => value.replace(/^\w+ /, ''))]
    .filter(Boolean)
    .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length)
}

export function scrub(text: string, secrets: string[]): string {
  return secrets.reduce(
    (scrubbed, secret) =>
      scrubbed.replaceAll(secret, (_, at: number) => {
        // A stand-in key such as `x` is also a part of ordinary words.
        const inWord = /\w/.test(scrubbed.charAt(at - 1) + scrubbed.charAt(at + secret.length))
        return secret.length < 8 && inWord ? secret : '[redacted]'
      }),
    text,
  )
}

/** A copy that is safe as an error's `cause`. Of an `Error` it keeps the name, message, code and cause. */
export function scrubCause(value: unknown, secrets: string[], depth = 8): unknown {
  if (typeof value === 'string') return scrub(value, secrets)
  if (typeof value !== 'object' || value === null) return value
  if (depth === 0) return undefined
  const inner = (item: unknown) => scrubCause(item, secrets, depth - 1)
  if (value instanceof Error) {
    const copy = new Error(scrub(value.message, secrets), value.cause ? { cause: inner(value.cause) } : undefined)
    const { name, code, stack } = value as Error & { code?: unknown }
    return Object.assign(copy, { name, code: inner(code), stack: inner(stack) })
  }
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([name, item]) => [scrub(name, secrets), inner(item)]))
    : (value as unknown[]).map(inner)
}

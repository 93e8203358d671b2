import { AiError } from '@troupe/core'

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A request body with `providerOptions` over it. Objects merge, all else replaces, and `undefined` changes nothing. */
export function mergeOptions<Body extends object>(body: Body, options: object | undefined): Body {
  if (!options) return body
  const merged = new Map<string, unknown>(Object.entries(body))
  for (const [name, value] of Object.entries(options) as [string, unknown][]) {
    const ours = merged.get(name)
    if (value !== undefined) merged.set(name, isRecord(ours) && isRecord(value) ? mergeOptions(ours, value) : value)
  }
  return Object.fromEntries(merged) as Body
}

/** The value of JSON text, or `undefined` when it is not JSON. */
export function parseJson(text: string, maxDepth: number): unknown {
  if (text.length > maxDepth && nestsDeeper(text, maxDepth + envelopeDepth)) {
    throw new AiError(
      'too-large',
      `The reply nests deeper than ${maxDepth} levels. Raise limits.jsonDepth to allow it.`,
    )
  }
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The limit is on a model's JSON, and a wire format wraps that in a few levels of its own. */
const envelopeDepth = 8

const [quote, backslash, openList, closeList, openObject, closeObject] = [34, 92, 91, 93, 123, 125]

function nestsDeeper(text: string, maxDepth: number): boolean {
  if (text.length <= maxDepth * 2) return false
  let depth = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === quote) at = endOfString(text, at)
    else if (code === closeList || code === closeObject) depth--
    else if ((code === openList || code === openObject) && ++depth > maxDepth) return true
  }
  return false
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let escapes = 0
    while (text.charCodeAt(end - escapes - 1) === backslash) escapes++
    if (escapes % 2 === 0) return end
  }
  return text.length
}

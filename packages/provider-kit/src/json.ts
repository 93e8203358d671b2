import { AiError, nestsDeeper } from '@troupe/core'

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
  if (nestsDeeper(text, maxDepth + envelopeDepth)) {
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

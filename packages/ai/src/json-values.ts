import { AiError, type Json, type JsonObject } from '@troupe/core'

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export const tooDeep = (limit: number) =>
  new AiError('too-large', `The model's JSON is nested more than ${limit} deep. Raise limits.jsonDepth to allow it.`)

export function checkDepth(value: Json | undefined, limit: number, depth = 1): void {
  if (typeof value !== 'object' || value === null) return
  if (depth > limit) throw tooDeep(limit)
  for (const child of Array.isArray(value) ? value : Object.values(value)) checkDepth(child, limit, depth + 1)
}

function keepContent(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value)
  if (value instanceof Map) return Object.fromEntries(value)
  return value instanceof Set ? [...value] : value
}

/** A copy as JSON would carry it, except that big integers, maps and sets keep their content. */
export function toJson(value: unknown): Json {
  return typeof value === 'string' ? value : (JSON.parse(JSON.stringify(value, keepContent) ?? 'null') as Json)
}

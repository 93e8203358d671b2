import type { Json, JsonObject, ToolResultPart } from '@troupe/core'
import { isRecord, parseExact, parseJson } from './json.ts'
import type { Emit } from './model-events.ts'

const alphabet = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'

/**
 * A call's id as a vendor takes it: itself where it matches `allowed`, else `length` letters and digits made from it.
 * The same id always gives the same result, so a call and its result stay paired and prompt caches stay warm.
 */
export function mapCallId(id: string, allowed: RegExp, length = 24): string {
  return allowed.test(id) ? id : digest(id, length)
}

/** Letters and digits that stand for a text. */
export function digest(text: string, length: number): string {
  // FNV-1a in 64 bits. Nine characters keep 53 of them.
  let hash = 0xcbf29ce484222325n
  for (let at = 0; at < text.length; at++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(at))) * 0x100000001b3n)
  let mapped = ''
  for (; mapped.length < length; hash /= 62n) mapped += alphabet.charAt(Number(hash % 62n))
  return mapped
}

/** The input of a provider's own call, from its JSON text or its value. Other text is kept under `input`. */
export function argumentsOf(given: Json | undefined, maxDepth: number): JsonObject {
  if (typeof given === 'string' && isRecord(parseJson(given, maxDepth))) return parseExact(given) as JsonObject
  return isRecord(given) ? given : given ? { input: given } : {}
}

/** A tool's result as text. Pass `isError` only where the wire format has no flag of its own for it. */
export function toolResultText({ output, isError }: Pick<ToolResultPart, 'output' | 'isError'>): string {
  const text = typeof output === 'string' ? output : JSON.stringify(output)
  return isError ? `Error: ${text}` : text
}

/**
 * An `emit` that passes over a call which the reply has already made, by its id, name and input, as when a gateway
 * restates one. Calls without an id cannot be told from two real calls, so all of those pass.
 */
export function eachCallOnce(emit: Emit): Emit {
  const made: { id: string; name: string; input: Json }[] = []
  return (event) => {
    if (event.type === 'tool-call' && event.id) {
      const { id, name, input } = event
      if (made.some((call) => call.id === id && call.name === name && isSameInput(call.input, input))) return
      made.push({ id, name, input })
    }
    emit(event)
  }
}

export const isSameInput = (one: Json, other: Json): boolean =>
  one === other || canonicalInput(one) === canonicalInput(other)

/** The same text for arguments that differ only in spacing, escapes or the order of keys. */
export function canonicalInput(input: Json): string {
  const inOrder = (_key: string, value: unknown) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1))) : value
  try {
    return JSON.stringify(typeof input === 'string' ? parseExact(input.trim() || '{}') : input, inOrder)
  } catch {
    return input as string
  }
}

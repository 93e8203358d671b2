import { createHash } from 'node:crypto'
import type { FileData } from '@troupe/ai'

/** A unit vector that depends only on the input. Texts that share words lie closer together, so a search finds them. */
export function vectorFor(input: string | FileData, dimensions: number): number[] {
  const seeds =
    typeof input === 'string' ? [`=${input}`, ...new Set(input.toLowerCase().match(/[\p{L}\p{N}]+/gu))] : [input.bytes]
  const sum = new Float64Array(dimensions)
  for (const seed of seeds) {
    const noise = createHash('shake128', { outputLength: dimensions }).update(seed).digest()
    for (let at = 0; at < dimensions; at++) sum[at]! += noise[at]! - 127.5
  }
  const length = Math.sqrt(dot(sum, sum))
  return Array.from(sum, (value) => value / length)
}

/** The documents by their likeness to the query, with scores from 0 to 1. */
export function rankingFor(query: string, documents: readonly string[]): { index: number; score: number }[] {
  const dimensions = 1024
  const asked = vectorFor(query, dimensions)
  return documents.map((document, index) => ({
    index,
    score: Math.min(Math.max(dot(asked, vectorFor(document, dimensions)), 0), 1),
  }))
}

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!
  return sum
}

import type { Json } from '@troupe/core'
import { PartialJson } from './partial-json.ts'

// Each preview holds all the output so far, so one for every delta would cost the square of its length, here and on
// the wire. Waiting until the text has grown by this share keeps the total linear.
const growthBetweenPreviews = 1 / 128

/** Takes one reply's text deltas, and returns the output so far when there is more to show. */
export type OutputPreview = (delta: string) => Json | undefined

export function outputPreview(
  unwrap: (reply: Json, mayHoldNulls: boolean) => Json | undefined,
  maxDepth: number,
): OutputPreview {
  const parser = new PartialJson(maxDepth)
  let length = 0
  let shownLength = 0
  return (delta) => {
    parser.push(delta)
    length += delta.length
    if (!parser.changed || length - shownLength < shownLength * growthBetweenPreviews) return undefined
    shownLength = length
    return unwrap(parser.snapshot()!, parser.holdsNull)
  }
}

import type { Json } from '@troupe/core'
import { PartialJson } from './partial-json.ts'
import type { StructuredOutput } from './structured-output.ts'

// Each preview holds all the output so far, so one for every delta would cost the square of its length, here and on
// the wire. Waiting until the text has grown by this share keeps the total linear.
const growthBetweenPreviews = 1 / 128

/** Gives a function that takes one reply's text deltas, and returns the output so far when there is more to show. */
export function outputPreview(output: StructuredOutput, maxDepth: number): (delta: string) => Json | undefined {
  const parser = new PartialJson(maxDepth)
  let length = 0
  let shownLength = 0
  return (delta) => {
    parser.push(delta)
    length += delta.length
    if (!parser.changed || length - shownLength < shownLength * growthBetweenPreviews) return undefined
    shownLength = length
    return output.unwrap(parser.snapshot()!, parser.holdsNull)
  }
}

import type { JsonSchema } from '@troupe/core'
import { cachedBySchema } from './walk.ts'

const demand = cachedBySchema(
  ({ $schema: _dialect, ...schema }) =>
    `Give your final answer as one JSON object that is valid against this JSON Schema, with no other text and no code fence:\n${JSON.stringify(schema)}`,
)

/** An agent's instructions followed by a demand for JSON of this shape, for a model that cannot be held to a schema. */
export const schemaInstructions = (instructions: string | undefined, schema: JsonSchema): string =>
  instructions ? `${instructions}\n\n${demand(schema)}` : demand(schema)

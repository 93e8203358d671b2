import { cachedBySchema, keepKeywords, mapSchema } from '@troupe/provider-kit'

const taken = new Set(['type', 'properties', 'required', 'additionalProperties', 'items', 'enum', 'anyOf', '$defs'])

/** Ollama shows a model only a few keywords of a tool's schema, so the others move into descriptions. */
export const toolSchema = cachedBySchema((schema) =>
  mapSchema(schema, ({ const: only, oneOf, ...node }) => {
    if (only !== undefined) node.enum = [only]
    node.anyOf ??= oneOf
    return keepKeywords(node, (keyword) => taken.has(keyword))
  }),
)

import { cachedBySchema, keepKeywords, mapSchema, withoutBooleanProperties } from '@troupe/provider-kit'

const taken = new Set(['type', 'properties', 'required', 'additionalProperties', 'items', 'enum', 'anyOf', '$defs'])

/** Ollama shows a model only a few keywords of a tool's schema, so the others move into descriptions. */
export const toolSchema = cachedBySchema((schema) =>
  mapSchema(schema, ({ const: only, oneOf, definitions, ...node }) => {
    if (only !== undefined) node.enum = [only]
    node.anyOf ??= oneOf
    node.$defs ??= definitions
    return keepKeywords(withoutBooleanProperties(node), (keyword) => taken.has(keyword))
  }),
)

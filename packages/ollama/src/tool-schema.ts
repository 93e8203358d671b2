import { cachedBySchema, isRecord, keepKeywords, mapSchema } from '@troupe/provider-kit'

const taken = new Set(['type', 'properties', 'required', 'additionalProperties', 'items', 'enum', 'anyOf', '$defs'])

/** Ollama shows a model only a few keywords of a tool's schema, so the others move into descriptions. */
export const toolSchema = cachedBySchema((schema) =>
  mapSchema(schema, ({ const: only, oneOf, definitions, ...node }) => {
    if (only !== undefined) node.enum = [only]
    node.anyOf ??= oneOf
    node.$defs ??= definitions
    if (isRecord(node.properties)) {
      // A property whose schema is `true` or `false` is a 400.
      const allowed = Object.entries(node.properties).filter(([, property]) => property !== false)
      node.properties = Object.fromEntries(allowed.map(([name, property]) => [name, property === true ? {} : property]))
    }
    return keepKeywords(node, (keyword) => taken.has(keyword))
  }),
)

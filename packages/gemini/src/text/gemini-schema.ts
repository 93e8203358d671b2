import { cachedBySchema, keepKeywords, mapSchema } from '@troupe/provider-kit'

const taken = new Set(
  '$defs $ref $anchor type format title enum items prefixItems minItems maxItems minimum maximum anyOf oneOf properties additionalProperties required propertyOrdering'.split(
    ' ',
  ),
)

const isEnumerable = (value: unknown) => typeof value === 'string' || typeof value === 'number'

/** A schema for the JSON Schema fields. What Gemini would ignore moves into descriptions, where the model reads it. */
export const geminiSchema = cachedBySchema((schema) =>
  mapSchema(schema, ({ definitions, ...node }) => {
    if (definitions) node.$defs = { ...definitions, ...(node.$defs as object | undefined) }
    if (isEnumerable(node.const)) Object.assign(node, { enum: [node.const], const: undefined })
    const { $ref, ...rest } = keepKeywords(node, (keyword, value) =>
      keyword === 'enum' ? Array.isArray(value) && value.every(isEnumerable) : taken.has(keyword),
    )
    if (typeof $ref !== 'string') return rest
    // A reference may have no siblings but those that begin with `$`.
    const reference = { $ref: $ref.replace(/^#\/definitions\//, '#/$defs/') }
    const isAlone = Object.keys(rest).every((keyword) => keyword.startsWith('$'))
    return isAlone ? { ...rest, ...reference } : { ...rest, anyOf: [reference] }
  }),
)

import type { JsonSchema } from '@troupe/core'
import { cachedBySchema, isRecord, keepKeywords, mapSchema, type SchemaNode, withoutLoops } from '@troupe/provider-kit'

const taken = new Set(
  '$defs $ref type format title enum items prefixItems minItems maxItems minimum maximum anyOf oneOf properties additionalProperties required propertyOrdering'.split(
    ' ',
  ),
)

/** The property names that Gemini takes. It reads some that begin with `$` as its own. */
export const geminiNames = /^[\p{L}\p{N}_.-]{1,64}$/u

const isEnumerable = (value: unknown) => (typeof value === 'string' && value !== '') || typeof value === 'number'

/**
 * A schema from `fitSchemas`, for the JSON Schema fields. What Gemini would ignore moves into descriptions, where the
 * model reads it.
 */
export const geminiSchema = cachedBySchema((schema) =>
  mapSchema(
    withoutLoops(schema, (path) => !mayEnd(schema, path)),
    (node) => {
      if (isEnumerable(node.const)) Object.assign(node, { enum: [node.const], const: undefined })
      // Gemini refuses a required name that is not among the properties.
      for (const name of (node.required ?? []) as string[]) {
        const properties = (node.properties ?? {}) as SchemaNode
        if (!Object.hasOwn(properties, name)) node.properties = { ...properties, [name]: {} }
      }
      const { $ref, ...rest } = keepKeywords(node, (keyword, value) =>
        keyword === 'enum' ? Array.isArray(value) && value.every(isEnumerable) : taken.has(keyword),
      )
      if (typeof $ref !== 'string') return rest
      // A reference may have no siblings but those that begin with `$`.
      const isAlone = Object.keys(rest).every((keyword) => keyword.startsWith('$'))
      return isAlone ? { ...rest, $ref } : { ...rest, anyOf: [{ $ref }] }
    },
  ),
)

/** Gemini takes a recursive type only if it recurs through an optional property, or a list that may be empty. */
function mayEnd(schema: JsonSchema, path: readonly string[]): boolean {
  let node = schema as SchemaNode
  for (let at = 0; at < path.length; at++) {
    const keyword = path[at]!
    if (keyword === 'items' && !node.minItems) return true
    const child = node[keyword]
    const isGroup = Array.isArray(child) || /^(properties|patternProperties|dependentSchemas|\$defs)$/.test(keyword)
    const name = isGroup ? path[++at]! : undefined
    if (keyword === 'properties' && !((node.required ?? []) as unknown[]).includes(name)) return true
    const next = name === undefined ? child : (child as SchemaNode)[name]
    if (!isRecord(next)) break
    node = next
  }
  return false
}

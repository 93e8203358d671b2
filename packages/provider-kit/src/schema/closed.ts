import type { JsonSchema } from '@troupe/core'
import { isRecord } from '../json.ts'
import { mapSchema, type SchemaNode } from './walk.ts'

export const hasType = (node: SchemaNode, type: string): boolean => [node.type].flat().includes(type)

/**
 * What vendors' constrained decoding has in common: every value has a known shape, and every object lists all its
 * properties. Gives `undefined` where that, or `rewrite`, would lose values that the schema is meant to allow.
 */
export function closedSchema(
  schema: JsonSchema,
  rewrite: (node: SchemaNode, path: readonly string[]) => SchemaNode | undefined,
): JsonSchema | undefined {
  let fits = true
  const result = mapSchema(schema, (node, path) => {
    const rewritten = fits && canClose(node, path) ? rewrite(close(node), path) : undefined
    if (!rewritten) fits = false
    return rewritten ?? node
  })
  return fits ? result : undefined
}

const beyondDecoders = ['not', 'if', 'prefixItems', 'patternProperties', 'dependentSchemas', '$dynamicRef']
const shapes = ['type', 'properties', 'enum', 'const', 'anyOf', 'oneOf', 'allOf', '$ref']
const definition = /^#(\/(\$defs|definitions)\/[^/]+)?$/

const isObjectNode = (node: SchemaNode) => hasType(node, 'object') || (!node.type && 'properties' in node)

function canClose(node: SchemaNode, path: readonly string[]): boolean {
  const { properties, additionalProperties, required, anyOf, oneOf, allOf, items, $ref } = node
  const children = [anyOf ?? [], oneOf ?? [], allOf ?? [], isRecord(properties) ? Object.values(properties) : []].flat()
  if (!shapes.some((keyword) => keyword in node) || beyondDecoders.some((keyword) => keyword in node)) return false
  if (!children.every(isRecord) || (anyOf && oneOf)) return false
  if ($ref !== undefined && !(typeof $ref === 'string' && definition.test($ref))) return false
  if (hasType(node, 'array') && !isRecord(items)) return false
  // Closed objects cannot be intersected: each would forbid the other's properties.
  if (Array.isArray(allOf) && allOf.length > 1 && allOf.some((part: SchemaNode) => part.properties ?? part.$ref))
    return false
  if (!isObjectNode(node)) return path.length > 0
  if (anyOf || oneOf || allOf || $ref || additionalProperties) return false
  if (!isRecord(properties)) return additionalProperties === false
  return !Array.isArray(required) || required.every((name: string) => Object.hasOwn(properties, name))
}

function close({ oneOf, nullable, ...node }: SchemaNode): SchemaNode {
  if (oneOf) node.anyOf = oneOf
  if (isObjectNode(node)) {
    Object.assign(node, { type: node.type ?? 'object', properties: node.properties ?? {}, additionalProperties: false })
  }
  const values = 'const' in node ? [node.const] : node.enum
  if (!node.type && Array.isArray(values)) {
    const types = [...new Set(values.map((value) => (value === null ? 'null' : typeof value)))]
    if (!types.includes('object')) node.type = types.length === 1 ? types[0] : types
  }
  // OpenAPI's way to admit null.
  if (nullable === true && node.type) node.type = [...new Set([node.type, 'null'].flat())]
  return node
}

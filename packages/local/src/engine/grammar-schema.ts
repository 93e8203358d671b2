import type { JsonSchema } from '@troupe/core'
import { cachedBySchema, isRecord, keepKeywords, type SchemaNode } from '@troupe/provider-kit'
import type { GbnfJsonSchema } from 'node-llama-cpp'

const structure = new Set(
  'type properties required additionalProperties items prefixItems enum const anyOf oneOf allOf $ref $defs definitions nullable'.split(
    ' ',
  ),
)
const counts = /^(min|max)(Length|Items|Properties)$/
const formats = new Set<unknown>(['date', 'time', 'date-time'])

/** llama.cpp spells out each repetition as a rule, and refuses a grammar that has too many. */
const largestCount = 200

const anything = {
  oneOf: [
    { type: ['string', 'number', 'boolean', 'null'] },
    { type: 'array' },
    { type: 'object', additionalProperties: true },
  ],
}

const isEnforced = (keyword: string, value: unknown) =>
  structure.has(keyword) ||
  (keyword === 'format' && formats.has(value)) ||
  (counts.test(keyword) && Number(value) <= largestCount)

const isLiteral = (value: unknown) => value === null || typeof value !== 'object'

/**
 * A schema in the dialect from which the engine makes a grammar. There every property is required, so an optional one
 * may be null. What the dialect cannot enforce moves into descriptions, and is left to the caller's validation.
 */
export const grammarSchema: (schema: JsonSchema) => GbnfJsonSchema = cachedBySchema((root) => {
  const names = new Map<string, string>()
  const definitions: Record<string, SchemaNode> = {}

  const resolve = (pointer: string): unknown =>
    pointer.startsWith('#')
      ? decodeURIComponent(pointer)
          .split('/')
          .slice(1)
          .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
          .reduce<unknown>((node, step) => (node as SchemaNode | undefined)?.[step], root)
      : undefined

  function reference(pointer: string): SchemaNode {
    let name = names.get(pointer)
    if (name === undefined) {
      name = `type${names.size + 1}`
      names.set(pointer, name)
      definitions[name] = convert(resolve(pointer))
    }
    return { $ref: `#/$defs/${name}` }
  }

  function intersect(left: SchemaNode, part: unknown): SchemaNode {
    const right = isRecord(part) && typeof part.$ref === 'string' ? resolve(part.$ref) : part
    if (!isRecord(right)) return left
    const merged = { ...left, ...right }
    if (!left.properties && !right.properties) return merged
    const properties = { ...(left.properties as object), ...(right.properties as object) }
    return { ...merged, properties, required: [left.required ?? [], right.required ?? []].flat() }
  }

  function convert(given: unknown): SchemaNode {
    if (!isRecord(given)) return anything
    const { description, nullable, $defs: _defs, definitions: _definitions, ...node } = keepKeywords(given, isEnforced)
    const shape = shapeOf(node)
    return { ...(nullable === true ? orNull(shape) : shape), ...(description !== undefined && { description }) }
  }

  function shapeOf({ allOf, anyOf, oneOf, ...node }: SchemaNode): SchemaNode {
    if (typeof node.$ref === 'string') return reference(node.$ref)
    if (Array.isArray(allOf)) return convert(allOf.reduce(intersect, { ...node, anyOf, oneOf }))
    const branches = anyOf ?? oneOf
    if (Array.isArray(branches)) {
      return {
        oneOf: branches.map((branch) => convert(Object.keys(node).length > 0 ? intersect(node, branch) : branch)),
      }
    }
    const values = 'const' in node ? [node.const] : node.enum
    if (Array.isArray(values)) return values.every(isLiteral) ? { enum: values } : anything
    const type = node.type ?? (node.properties ? 'object' : node.items ? 'array' : undefined)
    if (Array.isArray(type)) return { oneOf: type.map((one: unknown) => shapeOf({ ...node, type: one })) }
    if (type === 'object') return objectOf(node)
    if (type === 'array') return arrayOf(node)
    return type === undefined ? anything : node
  }

  function objectOf({ properties, additionalProperties, ...node }: SchemaNode): SchemaNode {
    const required = new Set([node.required].flat())
    const fields = Object.entries(isRecord(properties) ? properties : {}).map(([name, field]) => [
      name,
      required.has(name) ? convert(field) : orNull(convert(field)),
    ])
    // A small model fills any opening with inventions, so only a schema that asks for further keys gets them.
    const further = additionalProperties ?? properties === undefined
    return {
      ...node,
      type: 'object',
      properties: Object.fromEntries(fields),
      ...(further !== false && { additionalProperties: convert(further) }),
    }
  }

  function arrayOf({ items, prefixItems, ...node }: SchemaNode): SchemaNode {
    const tuple = Array.isArray(items) ? items : prefixItems
    const rest = isRecord(items) && { items: convert(items) }
    if (!Array.isArray(tuple)) return { ...node, type: 'array', ...rest }
    return { ...node, type: 'array', prefixItems: tuple.map(convert), ...(rest || { maxItems: tuple.length }) }
  }

  const converted = convert(root)
  return (names.size > 0 ? { ...converted, $defs: definitions } : converted) as GbnfJsonSchema
})

function orNull({ description, ...shape }: SchemaNode): SchemaNode {
  return { oneOf: [shape, { type: 'null' }], ...(description !== undefined && { description }) }
}

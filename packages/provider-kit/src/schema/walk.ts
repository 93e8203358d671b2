import type { JsonSchema } from '@troupe/core'
import { isRecord } from '../json.ts'

export type SchemaNode = Record<string, unknown>

const namedChildren = new Set(['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions'])
const directChildren = new Set(
  'contentSchema items prefixItems additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames anyOf oneOf allOf not if then else'.split(
    ' ',
  ),
)

/**
 * A copy of a schema with `rewrite` applied to every schema in it, innermost first. `rewrite` gets a copy that it may
 * change, and the path to it. Data such as `enum` and `default`, and the schemas `true` and `false`, stay as they are.
 */
export function mapSchema(
  schema: JsonSchema,
  rewrite: (node: SchemaNode, path: readonly string[]) => SchemaNode,
): SchemaNode {
  function visit(value: unknown, path: string[]): unknown {
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, String(index)]))
    if (!isRecord(value)) return value
    const node = mapValues(value, (child, keyword) => {
      if (directChildren.has(keyword)) return visit(child, [...path, keyword])
      if (!namedChildren.has(keyword) || !isRecord(child)) return child
      return mapValues(child, (named, name) => visit(named, [...path, keyword, name]))
    })
    return rewrite(node, path)
  }
  return visit(schema, []) as SchemaNode
}

export const mapValues = (record: SchemaNode, map: (value: unknown, name: string) => unknown): SchemaNode =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]))

/** Runs `convert` once for each schema object. */
export function cachedBySchema<Result>(convert: (schema: JsonSchema) => Result): (schema: JsonSchema) => Result {
  const results = new WeakMap<JsonSchema, Result>()
  return (schema) => {
    if (!results.has(schema)) results.set(schema, convert(schema))
    return results.get(schema) as Result
  }
}

const bookkeeping = /^(\$schema|\$id|\$comment|x-.*)$/

/** Keeps the keywords that a vendor takes. The others move into the description, where the model still reads them. */
export function keepKeywords(node: SchemaNode, takes: (keyword: string, value: unknown) => boolean): SchemaNode {
  const entries = Object.entries(node).filter(
    // zod gives every integer these bounds, which tell a model nothing.
    ([keyword, value]) => !bookkeeping.test(keyword) && !isWidestBound(keyword, value) && value !== undefined,
  )
  const stays = ([keyword, value]: [string, unknown]) => keyword === 'description' || takes(keyword, value)
  return describe(
    Object.fromEntries(entries.filter(stays)),
    Object.fromEntries(entries.filter((entry) => !stays(entry))),
  )
}

/** The node with these facts added to its description. Those that are `undefined` are left out. */
export function describe(node: SchemaNode, facts: SchemaNode): SchemaNode {
  const told = Object.entries(facts).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${JSON.stringify(value)}`,
  )
  if (told.length === 0) return node
  return { ...node, description: [node.description, `(${told.join(', ')})`].filter(Boolean).join(' ') }
}

const isWidestBound = (keyword: string, value: unknown) =>
  (keyword === 'maximum' && value === Number.MAX_SAFE_INTEGER) ||
  (keyword === 'minimum' && value === Number.MIN_SAFE_INTEGER)

import type { JsonSchema } from '@troupe/core'
import { isRecord } from '../json.ts'
import { hasType } from './closed.ts'
import { isPortablePattern } from './patterns.ts'
import { definitionOf, referenceGraph } from './references.ts'
import { describe, mapSchema, type SchemaNode } from './walk.ts'
import { withoutBooleanProperties } from './without-boolean-properties.ts'

/** In characters. Definitions that use one another twice would double the schema at each level. */
const largestInlined = 50_000

/**
 * A normal schema without what some vendor refuses or hides from its model: references are written out unless they
 * recur, intersections are merged, and the rest moves into descriptions. It may admit more than it did, so the reply
 * must still be validated against the original.
 */
export const portableSchema = (normal: JsonSchema): SchemaNode => mapSchema(inlined(normal), portableNode)

function inlined(schema: JsonSchema): JsonSchema {
  const { $defs, ...body } = schema
  if (!isRecord($defs)) return schema
  const leads = referenceGraph(schema)
  const done = new Map<string, { node: SchemaNode; size: number }>()

  function expand(given: SchemaNode) {
    let size = JSON.stringify(given).length
    const node = mapSchema(given, (each) => {
      const { $ref, ...rest } = each
      if (typeof $ref !== 'string' || leads($ref, $ref)) return each
      if (!done.has($ref)) done.set($ref, expand(definitionOf(schema, $ref)))
      const definition = done.get($ref)!
      size += definition.size
      return { ...rest, allOf: [definition.node, ...((rest.allOf ?? []) as unknown[])] }
    })
    return { node, size }
  }

  const root = expand(body)
  const kept = Object.entries($defs)
    .filter(([name]) => leads(`#/$defs/${name}`, `#/$defs/${name}`))
    .map(([name, definition]) => ({ name, ...expand(definition as SchemaNode) }))
  if (kept.reduce((sum, { size }) => sum + size, root.size) > largestInlined) return schema
  if (kept.length === 0) return root.node
  return { ...root.node, $defs: Object.fromEntries(kept.map(({ name, node }) => [name, node])) }
}

const annotations = new Set(['title', 'description', 'default', 'examples'])
const isConditional = (node: SchemaNode) => 'if' in node || 'then' in node || 'else' in node
export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** One schema for the values that fit both. What cannot stand side by side stays in `allOf`. */
export function intersect(left: SchemaNode, right: unknown): SchemaNode {
  if (!isRecord(right)) return right === false ? { ...left, not: {} } : left
  const merged = new Map(Object.entries(left))
  const clashes = isConditional(left) && isConditional(right) ? [right] : []
  for (const [keyword, value] of clashes.length > 0 ? [] : Object.entries(right)) {
    const ours = merged.get(keyword)
    if (ours === undefined) merged.set(keyword, value)
    else if (annotations.has(keyword) || isSame(ours, value)) continue
    else if (keyword === 'required' || keyword === 'allOf') merged.set(keyword, [...new Set([ours, value].flat())])
    else if (keyword === 'properties') {
      const properties = new Map(Object.entries(ours as Record<string, SchemaNode>))
      for (const [name, property] of Object.entries(value as SchemaNode)) {
        properties.set(name, intersect(properties.get(name) ?? {}, property))
      }
      merged.set(keyword, Object.fromEntries(properties))
    } else if (!dependsOnSiblings.has(keyword)) clashes.push({ [keyword]: value })
  }
  if (clashes.length > 0) merged.set('allOf', [...((merged.get('allOf') ?? []) as unknown[]), ...clashes])
  return Object.fromEntries(merged)
}

/** Alone, one of these would also judge what its siblings describe. */
const dependsOnSiblings = new Set(['additionalProperties', 'items'])

function portableNode({ allOf = [], ...own }: SchemaNode): SchemaNode {
  const { propertyNames, ...node } = (allOf as unknown[]).reduce(intersect, withoutBooleanProperties(own))
  const told: SchemaNode = isSame(propertyNames, { type: 'string' }) ? {} : { propertyNames }
  function tell(keyword: string) {
    told[keyword] = node[keyword]
    delete node[keyword]
  }
  // llama.cpp makes a grammar only of a pattern that is anchored at both ends.
  if (typeof node.pattern === 'string' && !(isPortablePattern(node.pattern) && /^\^.*\$$/s.test(node.pattern)))
    tell('pattern')
  if (isRecord(node.patternProperties) && !Object.keys(node.patternProperties).every(isPortablePattern)) {
    tell('patternProperties')
    node.additionalProperties = true
  }
  if (isSame(node.enum, [])) tell('enum')
  // The more that a negated schema admits, the less its parent does.
  if (!isSame(node.not, {})) tell('not')
  // What these leave unevaluated depends on the layout, which has changed.
  if (node.unevaluatedProperties) node.additionalProperties ??= true
  tell('unevaluatedProperties')
  tell('unevaluatedItems')
  if (node.items === false) {
    node.maxItems = Math.min(
      Number(node.maxItems ?? Infinity),
      (node.prefixItems as unknown[] | undefined)?.length ?? 0,
    )
  }
  if ((hasType(node, 'array') || 'items' in node) && !isRecord(node.items)) node.items = {}
  return describe(node, told)
}

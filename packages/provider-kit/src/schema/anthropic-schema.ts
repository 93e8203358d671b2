import type { JsonSchema } from '@troupe/core'
import { closedSchema } from './closed.ts'
import { definitionOf } from './references.ts'
import { cachedBySchema, keepKeywords, mapSchema } from './walk.ts'

const keywords = new Set(
  'type title properties required additionalProperties items enum const anyOf allOf $ref $defs definitions'.split(' '),
)
const formats = new Set<unknown>('date-time time date duration email hostname uri ipv4 ipv6 uuid'.split(' '))

function takes(keyword: string, value: unknown): boolean {
  if (keyword === 'format') return formats.has(value)
  if (keyword === 'minItems') return value === 0 || value === 1
  return keywords.has(keyword)
}

/** The documented limit is 24 optional properties, but the grammar fails to compile from 13, and on Vertex from 11. */
const most = { optional: 10, unions: 16 }

/**
 * A schema in the subset that Claude's structured output takes, wherever it is hosted, with bounds moved into
 * descriptions. Gives `undefined` for one that is too complex, or that the subset cannot express, such as a map or a
 * recursive type.
 */
export const anthropicSchema: (schema: JsonSchema) => JsonSchema | undefined = cachedBySchema((schema) => {
  const result = closedSchema(schema, (node) => {
    // A list of types beside literals is refused, and the literals say it all.
    if (Array.isArray(node.type) && ('enum' in node || 'const' in node)) delete node.type
    return keepKeywords(node, takes)
  })
  if (!result) return undefined
  const { optional, unions } = complexityOf(result)
  return optional <= most.optional && unions <= most.unions ? result : undefined
})

type Complexity = typeof most

/** A definition counts each time that it is used, so a recursive one has no end. */
function complexityOf(root: JsonSchema): Complexity {
  const known = new Map<string, Complexity>()
  function count({ $defs: _defs, definitions: _definitions, ...schema }: JsonSchema): Complexity {
    const total = { optional: 0, unions: 0 }
    mapSchema(schema, (node) => {
      const required = Array.isArray(node.required) ? node.required : []
      total.optional += Object.keys(node.properties ?? {}).filter((name) => !required.includes(name)).length
      if (node.anyOf || Array.isArray(node.type)) total.unions++
      if (typeof node.$ref !== 'string') return node
      if (!known.has(node.$ref)) {
        known.set(node.$ref, { optional: Infinity, unions: Infinity })
        known.set(node.$ref, count(definitionOf(root, node.$ref) ?? {}))
      }
      total.optional += known.get(node.$ref)!.optional
      total.unions += known.get(node.$ref)!.unions
      return node
    })
    return total
  }
  return count(root)
}

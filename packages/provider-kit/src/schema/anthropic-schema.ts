import type { JsonSchema } from '@troupe/core'
import { closedSchema } from './closed.ts'
import { cachedBySchema, keepKeywords } from './walk.ts'

const keywords = new Set(
  'type title properties required additionalProperties items enum const anyOf allOf $ref $defs definitions'.split(' '),
)
const formats = new Set<unknown>('date-time time date duration email hostname uri ipv4 ipv6 uuid'.split(' '))

function takes(keyword: string, value: unknown): boolean {
  if (keyword === 'format') return formats.has(value)
  if (keyword === 'minItems') return value === 0 || value === 1
  return keywords.has(keyword)
}

/**
 * A schema in the subset that Claude's structured output takes, with bounds moved into descriptions.
 * Gives `undefined` for one that the subset cannot express, such as a map or a recursive type.
 */
export const anthropicSchema: (schema: JsonSchema) => JsonSchema | undefined = cachedBySchema((schema) => {
  const references = new Map<string, string[]>()
  const result = closedSchema(schema, (node, [first, name]) => {
    if (typeof node.$ref === 'string') {
      const owner = first === '$defs' || first === 'definitions' ? `#/${first}/${name}` : '#'
      references.set(owner, [...(references.get(owner) ?? []), node.$ref])
    }
    return keepKeywords(node, takes)
  })
  return hasCycle(references) ? undefined : result
})

function hasCycle(references: Map<string, string[]>): boolean {
  const states = new Map<string, 'open' | 'cleared'>()
  function loops(owner: string): boolean {
    if (states.has(owner)) return states.get(owner) === 'open'
    states.set(owner, 'open')
    if (references.get(owner)?.some(loops)) return true
    states.set(owner, 'cleared')
    return false
  }
  return [...references.keys()].some(loops)
}

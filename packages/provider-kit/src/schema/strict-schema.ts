import type { JsonSchema } from '@troupe/core'
import { isRecord } from '../json.ts'
import { closedSchema, hasType } from './closed.ts'
import { cachedBySchema, keepKeywords, mapValues, type SchemaNode } from './walk.ts'

const keywords = new Set(
  'type title properties required additionalProperties items enum const anyOf $ref $defs definitions minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minItems maxItems minLength maxLength'.split(
    ' ',
  ),
)
const formats = new Set<unknown>('date-time time date duration email hostname ipv4 ipv6 uuid'.split(' '))
const lookaroundOrReference = /\(\?<?[=!]|\\[1-9kpP]/
const most = { nesting: 10, properties: 5000, enumValues: 1000 }

function takes(keyword: string, value: unknown): boolean {
  if (keyword === 'format') return formats.has(value)
  if (keyword === 'pattern') return !lookaroundOrReference.test(String(value))
  return keywords.has(keyword)
}

/**
 * A schema for OpenAI's strict mode, in which an optional property is required and may be null.
 * Gives `undefined` for one that strict mode cannot express: send the original, without `strict`.
 */
export const strictSchema: (schema: JsonSchema) => JsonSchema | undefined = cachedBySchema((schema) => {
  let properties = 0
  let enumValues = 0
  return closedSchema(schema, (given, path) => {
    if (given.allOf || path.filter((step) => step === 'properties').length > most.nesting) return undefined
    const node = keepKeywords(given, takes)
    if (Array.isArray(node.enum)) enumValues += node.enum.length
    if (isRecord(node.properties)) {
      const required = new Set(Array.isArray(node.required) ? node.required : [])
      const names = Object.keys(node.properties)
      properties += names.length
      node.properties = mapValues(node.properties, (value, name) =>
        required.has(name) ? value : orNull(value as SchemaNode),
      )
      node.required = names
    }
    if (properties > most.properties || enumValues > most.enumValues) return undefined
    // A reference may have no other keyword beside it.
    const { $ref, ...siblings } = node
    return $ref && Object.keys(siblings).length > 0 ? { ...siblings, anyOf: [{ $ref }] } : node
  })
})

function orNull(node: SchemaNode): SchemaNode {
  if (admitsNull(node)) return node
  const { description, ...rest } = node
  const branches = Array.isArray(rest.anyOf) && Object.keys(rest).length === 1 ? (rest.anyOf as unknown[]) : [rest]
  return { ...(description === undefined ? {} : { description }), anyOf: [...branches, { type: 'null' }] }
}

function admitsNull(node: SchemaNode): boolean {
  if (Array.isArray(node.enum) && !node.enum.includes(null)) return false
  if ('const' in node && node.const !== null) return false
  if (node.type && !hasType(node, 'null')) return false
  return Array.isArray(node.anyOf) ? node.anyOf.some(admitsNull) : hasType(node, 'null')
}

import type { JsonSchema } from '@troupe/core'
import { isRecord } from '../json.ts'
import { unicodePattern } from './patterns.ts'
import { referenceFinder } from './references.ts'
import { cachedBySchema, describe, mapValues, type SchemaNode } from './walk.ts'

export interface NormalSchema {
  schema: JsonSchema
  /** A reference that leads nowhere, or to another document. In `schema` it admits anything. */
  dangling?: string
}

const kinds = {
  schema:
    'items contains additionalProperties unevaluatedItems unevaluatedProperties propertyNames not if then else contentSchema',
  schemas: 'prefixItems anyOf oneOf allOf',
  named: 'properties patternProperties dependentSchemas',
  number: 'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf',
  count: 'minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties',
  string: 'title description format pattern contentEncoding contentMediaType',
  boolean: 'uniqueItems deprecated readOnly writeOnly',
  list: 'enum examples',
  own: 'type required dependentRequired',
  data: 'const default $ref $defs',
  spent:
    '$schema $id id $anchor $dynamicAnchor $dynamicRef $recursiveAnchor $recursiveRef $vocabulary $comment definitions dependencies additionalItems nullable',
}
const kindOf = new Map(
  Object.entries(kinds).flatMap(([kind, keywords]) =>
    keywords.split(' ').map((keyword) => [keyword, kind as keyof typeof kinds] as const),
  ),
)

/** Whether JSON Schema gives this name a meaning. */
export const isKeyword = (name: string): boolean => kindOf.has(name)

const typeNames = new Map(
  ['object dict', 'array list', 'string str', 'integer int', 'number float double', 'boolean bool', 'null'].flatMap(
    (names) => names.split(' ').map((name, _, [proper]) => [name, proper!] as const),
  ),
)

/**
 * A schema of any draft, or of OpenAPI, as valid JSON Schema 2020-12 with the same meaning. Every reference is `#` or
 * `#/$defs/name`, definitions that nothing uses are gone, and so are keywords whose values make no sense.
 */
export const normalSchema: (schema: JsonSchema) => NormalSchema = cachedBySchema((root) => {
  const find = referenceFinder(root)
  const references = new Map<unknown, string>([[root, '#']])
  const definitions = new Map<string, unknown>()
  let dangling: string | undefined

  function define(target: unknown, wanted: string): string {
    const known = references.get(target)
    if (known) return known
    const stem = wanted.replace(/[^\w.-]+/g, '_') || 'definition'
    let name = stem
    for (let count = 2; definitions.has(name); count++) name = `${stem}${count}`
    references.set(target, `#/$defs/${name}`)
    definitions.set(name, {})
    definitions.set(name, asNode(visit(target)))
    return `#/$defs/${name}`
  }

  function visit(given: unknown): SchemaNode | boolean {
    if (!isRecord(given)) return typeof given === 'boolean' ? given : {}
    const { $ref: _reference, $defs: _definitions, ...upgraded } = upgrade(given)
    const entries = Object.entries(upgraded).map(([keyword, value]) => [keyword, normalValue(keyword, value, visit)])
    const node = withUsablePatterns(Object.fromEntries(entries.filter(([, value]) => value !== undefined)))
    const reference = given.$ref ?? given.$dynamicRef ?? given.$recursiveRef
    if (typeof reference === 'string') {
      const target = find(reference, given)
      if (isRecord(target) || typeof target === 'boolean') node.$ref = define(target, reference.split(/[/#]/).at(-1)!)
      else dangling ??= reference
    }
    return node
  }

  const schema = asNode(visit(root))
  if (definitions.size > 0) schema.$defs = Object.fromEntries(definitions)
  return { schema, dangling }
})

const asNode = (schema: SchemaNode | boolean): SchemaNode => (isRecord(schema) ? schema : schema ? {} : { not: {} })

/** Says in today's keywords what earlier drafts and OpenAPI say in theirs. */
function upgrade(given: SchemaNode): SchemaNode {
  const node = { ...given }
  if (Array.isArray(node.items)) Object.assign(node, { prefixItems: node.items, items: node.additionalItems })
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (node[flag] === true) Object.assign(node, { [flag]: node[bound], [bound]: undefined })
  }
  for (const [name, needs] of Object.entries(isRecord(node.dependencies) ? node.dependencies : {})) {
    const keyword = Array.isArray(needs) ? 'dependentRequired' : 'dependentSchemas'
    node[keyword] = { ...(node[keyword] as object), [name]: needs }
  }
  const flagged = Object.entries(isRecord(node.properties) ? node.properties : {}).flatMap(([name, property]) =>
    isRecord(property) && property.required === true ? name : [],
  )
  if (flagged.length > 0) node.required = [node.required, flagged].flat()
  if (node.nullable === true) {
    if (node.type) node.type = [node.type, 'null'].flat()
    if (Array.isArray(node.enum) && !node.enum.includes(null)) node.enum = [...(node.enum as unknown[]), null]
  }
  return node
}

const namesIn = (list: unknown) =>
  Array.isArray(list) ? [...new Set(list.filter((name) => typeof name === 'string'))] : undefined

/** A keyword's value in the shape that the standard gives it, or `undefined` when it has none. */
function normalValue(keyword: string, value: unknown, visit: (schema: unknown) => unknown): unknown {
  const kind = kindOf.get(keyword)
  switch (kind) {
    case 'schema':
      return isRecord(value) || typeof value === 'boolean' ? visit(value) : undefined
    case 'schemas':
      return Array.isArray(value) && value.length > 0 ? value.map(visit) : undefined
    case 'named':
      // PHP writes an empty object as a list.
      return isRecord(value) ? mapValues(value, visit) : Array.isArray(value) && value.length === 0 ? {} : undefined
    case 'number':
    case 'count': {
      const number = typeof value === 'string' && value.trim() ? Number(value) : value
      if (typeof number !== 'number' || !Number.isFinite(number)) return undefined
      const fits = kind === 'count' ? Number.isInteger(number) && number >= 0 : keyword !== 'multipleOf' || number > 0
      return fits ? number : undefined
    }
    case 'string':
    case 'boolean':
      return typeof value === kind ? value : undefined
    case 'list':
      return Array.isArray(value) ? value : undefined
    case 'own':
      if (keyword === 'type') return normalType(value)
      if (keyword === 'required') return namesIn(value)
      return isRecord(value) ? mapValues(value, (names) => namesIn(names) ?? []) : undefined
    case 'spent':
      return undefined
    default:
      return value
  }
}

/** A name that is no type, such as `any`, admits everything. */
function normalType(given: unknown): string | string[] | undefined {
  if (given === undefined || given === null) return undefined
  const types = [
    ...new Set(
      [given].flat().map((name) => typeNames.get(typeof name === 'string' ? name.toLowerCase() : JSON.stringify(name))),
    ),
  ]
  if (!types.every((type) => type !== undefined)) return undefined
  return types.length > 1 ? types : types[0]
}

/** A pattern that cannot be compiled is only told to the model. */
function withUsablePatterns(node: SchemaNode): SchemaNode {
  if (isRecord(node.patternProperties)) {
    const entries = Object.entries(node.patternProperties).map(([pattern, schema]) => [unicodePattern(pattern), schema])
    const usable = entries.filter(([pattern]) => pattern !== undefined)
    node.patternProperties = Object.fromEntries(usable)
    // The names that such a pattern admits can no longer be told from the rest.
    if (usable.length < entries.length) node.additionalProperties = true
  }
  if (typeof node.pattern !== 'string') return node
  const pattern = unicodePattern(node.pattern)
  if (pattern !== undefined) return { ...node, pattern }
  const { pattern: unusable, ...rest } = node
  return describe(rest, { pattern: unusable })
}

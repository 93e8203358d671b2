import { Validator } from '@cfworker/json-schema'
import type { JsonObject, JsonSchema, SchemaIssue, StandardSchema } from '@troupe/core'
import { isRecord, parseExact } from '@troupe/provider-kit/json'
import { definitionOf, mapSchema, normalSchema, type SchemaNode } from '@troupe/provider-kit/schema'

const bounds = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum']
/** What means the same in every language. Patterns, formats and all that builds on them are for the server to judge. */
const certain = new Set([
  ...'type enum const required properties additionalProperties items prefixItems anyOf allOf $ref $defs'.split(' '),
  ...'minItems maxItems'.split(' '),
  ...bounds,
])

/** A tool's input. The model is told the server's whole schema, and only what is certainly wrong is refused here. */
export function toolInput(given: JsonSchema): StandardSchema<JsonObject> {
  const told = mapSchema(given, withNumericBounds)
  let validator: Validator | undefined

  function issuesOf(value: unknown): SchemaIssue[] {
    if (!isRecord(value)) return [{ message: 'An object is required.' }]
    try {
      validator ??= new Validator(mapSchema(normalSchema(told).schema, certainPart), '2020-12', false)
      return validator.validate(mapLongNumbers(value, told, Number)).errors.map(({ error, instanceLocation }) => ({
        message: error,
        path: decodeURI(instanceLocation).split('/').slice(1),
      }))
    } catch {
      // A schema that cannot be applied here is left to the server.
      return []
    }
  }

  function validate(value: unknown) {
    const issues = issuesOf(value)
    return issues.length > 0 ? { issues } : { value: value as JsonObject }
  }
  return { '~standard': { validate, jsonSchema: { input: () => told } } }
}

/** The input as it is sent: where the schema wants a number, digits that no double holds are written as one. */
export function exactArguments(input: JsonObject, schema: JsonSchema): JsonObject {
  const { rawJSON } = JSON as unknown as { rawJSON: (digits: string) => unknown }
  return mapLongNumbers(input, schema, rawJSON) as JsonObject
}

const isLongNumber = (value: unknown): value is string =>
  typeof value === 'string' && /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(value) && parseExact(value) === value

/** A bound such as 2⁶³ − 1 was read as a string of its digits, which is no valid bound. */
const withNumericBounds = (node: SchemaNode): SchemaNode => ({
  ...node,
  ...Object.fromEntries(bounds.filter((name) => isLongNumber(node[name])).map((name) => [name, Number(node[name])])),
})

function certainPart(node: SchemaNode): SchemaNode {
  const part = Object.fromEntries(Object.entries(node).filter(([keyword]) => certain.has(keyword)))
  // Without their patterns, several branches may fit.
  part.anyOf ??= node.oneOf
  if (node.patternProperties) delete part.additionalProperties
  for (const keyword of ['enum', 'const']) if ([part[keyword]].flat().some(isLongNumber)) delete part[keyword]
  return Object.fromEntries(Object.entries(part).filter(([, value]) => value !== undefined))
}

/** A copy in which each long number, held as a string, is converted if its place takes numbers and no strings. */
function mapLongNumbers(input: unknown, schema: JsonSchema, convert: (digits: string) => unknown): unknown {
  const root = normalSchema(schema).schema

  /** The nodes, with all that they refer to or are unions of. */
  function expand(nodes: unknown[]): SchemaNode[] {
    const reached = new Set(nodes.filter(isRecord))
    for (const { $ref, allOf, anyOf, oneOf } of reached) {
      const next = [typeof $ref === 'string' && definitionOf(root, $ref), allOf, anyOf, oneOf].flat()
      for (const node of next.filter(isRecord)) reached.add(node)
    }
    return [...reached]
  }

  function visit(value: unknown, places: unknown[]): unknown {
    const nodes = expand(places)
    const below = (pick: (node: SchemaNode) => unknown, child: unknown) => visit(child, nodes.map(pick))
    if (Array.isArray(value))
      return value.map((item, at) => below((node) => (node.prefixItems as unknown[])?.[at] ?? node.items, item))
    if (isRecord(value)) {
      const fields = Object.entries(value).filter(([, field]) => field !== undefined)
      const mapped = fields.map(([key, field]) => [
        key,
        below((node) => (node.properties as SchemaNode)?.[key] ?? node.additionalProperties, field),
      ])
      // With a prototype, the validator would find a field named `constructor` in every object.
      return Object.setPrototypeOf(Object.fromEntries(mapped), null)
    }
    if (!isLongNumber(value)) return value
    const types = nodes.flatMap(({ type }) => type)
    return !types.includes('string') && (types.includes('integer') || types.includes('number')) ? convert(value) : value
  }
  return visit(input, [root])
}

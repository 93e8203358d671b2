import type { Json, JsonObject, JsonSchema } from '@troupe/core'
import { isRecord } from '../json.ts'
import { hasType } from './closed.ts'
import { definitionOf } from './references.ts'
import { describe, mapSchema, mapValues, type SchemaNode } from './walk.ts'

const longestName = 64

const namesIn = (node: SchemaNode) => [...Object.keys(node.properties ?? {}), ...((node.required ?? []) as string[])]

/** A tool's input as the model knows it and as the tool does. They differ in the names that a vendor refuses. */
export class ToolInput {
  readonly #schema: JsonSchema
  readonly #aliases = new Map<string, string>()
  readonly #originals = new Map<string, string>()

  /** `schema` is normal. An alias depends on nothing but it, so every process makes the same. */
  constructor(schema: JsonSchema, allowed: RegExp | undefined) {
    this.#schema = schema
    if (!allowed) return
    const names = new Set<string>()
    mapSchema(schema, (node) => {
      for (const name of namesIn(node)) names.add(name)
      return node
    })
    for (const name of names) {
      if (allowed.test(name)) continue
      const words = name
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .match(/[\w.-]+/g)
      const stem = words?.join('_').slice(0, longestName - 6) ?? 'field'
      let alias = stem
      for (let count = 2; names.has(alias) || this.#originals.has(alias); count++) alias = `${stem}_${count}`
      this.#aliases.set(name, alias)
      this.#originals.set(alias, name)
    }
  }

  get hasAliases(): boolean {
    return this.#aliases.size > 0
  }

  /** The schema with the aliases. Each property's description gives its real name, which other text may mention. */
  aliasedSchema(): JsonSchema {
    if (!this.hasAliases) return this.#schema
    const alias = (name: string) => this.#aliases.get(name) ?? name
    const aliasAll = (names: unknown) => (names as string[]).map(alias)
    const rekey = (record: unknown, map: (value: unknown, name: string) => unknown) =>
      Object.fromEntries(Object.entries(record as SchemaNode).map(([name, value]) => [alias(name), map(value, name)]))
    return mapSchema(this.#schema, (node) =>
      mapValues(node, (value, keyword) => {
        if (keyword === 'required') return aliasAll(value)
        if (keyword === 'dependentRequired') return rekey(value, aliasAll)
        if (keyword === 'dependentSchemas') return rekey(value, (schema) => schema)
        if (keyword !== 'properties') return value
        return rekey(value, (schema, name) =>
          this.#aliases.has(name) && isRecord(schema) ? describe(schema, { name }) : schema,
        )
      }),
    )
  }

  /** A stored input, as the model knows it. */
  forModel(input: JsonObject): JsonObject {
    return this.#convert(input, [this.#schema], this.#aliases) as JsonObject
  }

  /**
   * What a model wrote, as the tool knows it. Models and servers give some objects and lists as JSON text, which `parse`
   * reads where the schema admits no text.
   */
  forTool(input: JsonObject, parse: (text: string) => unknown): JsonObject {
    return this.#convert(input, [this.#schema], this.#originals, parse) as JsonObject
  }

  #convert(given: Json, schemas: unknown[], renames: Map<string, string>, parse?: (text: string) => unknown): Json {
    if (schemas.length === 0) return given
    const isEncoded =
      parse && typeof given === 'string' && /^\s*[[{]/.test(given) && !schemas.some((each) => this.#admitsText(each))
    const value = isEncoded ? ((parse(given) as Json | undefined) ?? given) : given
    if (typeof value !== 'object' || value === null) return value

    const nodes = this.#applying(schemas)
    const convert = (child: Json, schemasOf: (node: SchemaNode) => unknown) =>
      this.#convert(
        child,
        nodes.flatMap((node) => schemasOf(node) ?? []),
        renames,
        parse,
      )
    if (Array.isArray(value)) {
      return value.map((item, at) => convert(item, (node) => (node.prefixItems as unknown[])?.[at] ?? node.items))
    }
    const fields = Object.entries(value).map(([key, field]) => {
      const other = renames.get(key)
      const original = other !== undefined && renames === this.#originals ? other : key
      // The keys of a free-form map are data, even where one looks like a name of the schema's.
      const isRenamed =
        other !== undefined && !Object.hasOwn(value, other) && nodes.some((node) => namesIn(node).includes(original))
      return [isRenamed ? other : key, convert(field, (node) => schemasOfField(node, isRenamed ? original : key))]
    })
    return Object.fromEntries(fields) as JsonObject
  }

  /** These schemas, and all that may apply to the same value through them. */
  #applying(schemas: unknown[]): SchemaNode[] {
    const nodes = new Set(schemas.filter(isRecord))
    for (const node of nodes) {
      const referred = typeof node.$ref === 'string' && definitionOf(this.#schema, node.$ref)
      const dependent = Object.values(node.dependentSchemas ?? {})
      for (const next of [
        referred,
        node.anyOf,
        node.oneOf,
        node.allOf,
        node.if,
        node.then,
        node.else,
        dependent,
      ].flat()) {
        if (isRecord(next)) nodes.add(next)
      }
    }
    return [...nodes]
  }

  #admitsText(node: unknown, followed: unknown[] = []): boolean {
    if (!isRecord(node)) return node === true
    if (followed.includes(node) || (node.type && !hasType(node, 'string'))) return false
    const admits = (next: unknown) => this.#admitsText(next, [...followed, node])
    return (
      (typeof node.$ref !== 'string' || admits(definitionOf(this.#schema, node.$ref))) &&
      ((node.allOf ?? []) as unknown[]).every(admits) &&
      [node.anyOf, node.oneOf].every((union) => !Array.isArray(union) || union.some(admits))
    )
  }
}

function schemasOfField({ properties, patternProperties, additionalProperties }: SchemaNode, name: string): unknown {
  if (isRecord(properties) && Object.hasOwn(properties, name)) return properties[name]
  const matching = Object.entries(patternProperties ?? {}).filter(([pattern]) => RegExp(pattern, 'u').test(name))
  return matching.length > 0 ? matching.map(([, schema]) => schema as unknown) : additionalProperties
}

import type { Json, JsonObject, JsonSchema } from '@troupe/core'
import { definitionOf, normalSchema } from '@troupe/provider-kit/schema'
import { isJsonObject } from '../support/json.ts'

interface Node {
  $ref?: string
  type?: string | string[]
  const?: Json
  enum?: Json[]
  anyOf?: Schema[]
  oneOf?: Schema[]
  allOf?: Schema[]
  properties?: Record<string, Schema>
  required?: string[]
  additionalProperties?: Schema
  items?: Schema
  prefixItems?: Schema[]
}

type Schema = Node | boolean | undefined

/** A value without the nulls that one schema takes for absent fields, and how badly it fits that schema. */
interface Reading {
  value: Json
  cost: number
}

/** A missing field weighs less than a wrong one, because a preview lacks those that are still to come. */
const costs = { misfit: 1e12, missingField: 1e8, undeclaredField: 1e4, foreignNull: 2, droppedNull: 1 }

/**
 * Strict modes make a model write `null` for an optional field that it leaves out. This removes those nulls, and keeps
 * the ones that the schema admits. In a union, the branch that the value fits best decides alone.
 */
export function dropAbsentNulls<Value extends Json>(value: Value, schema: JsonSchema): Value {
  if (!holdsNull(value)) return value
  const root = normalSchema(schema).schema as Node
  return new Reader(root).read(value, root).value as Value
}

function holdsNull(value: Json): boolean {
  return typeof value === 'object' && (value === null || Object.values(value).some(holdsNull))
}

class Reader {
  readonly #root: Node
  /** By reference and value. Without it, a recursive union would double the work at each level. */
  readonly #known = new Map<string, Map<Json, Reading>>()

  constructor(root: Node) {
    this.#root = root
  }

  read(value: Json, schema: Schema): Reading {
    if (typeof schema !== 'object') return { value, cost: schema === false ? costs.misfit : 0 }
    if (!isOfKind(value, schema)) return { value, cost: costs.misfit }
    const reading = isJsonObject(value)
      ? this.#fields(value, schema)
      : Array.isArray(value)
        ? this.#items(value, schema)
        : { value, cost: 0 }
    function add(next: Reading) {
      reading.value = next.value
      reading.cost += next.cost
    }
    if (schema.$ref) add(this.#through(reading.value, schema.$ref))
    for (const part of schema.allOf ?? []) add(this.read(reading.value, part))
    const union = schema.anyOf ?? schema.oneOf
    const branches = union?.map((branch) => this.#branch(reading.value, branch, schema))
    if (branches?.length) add(branches.reduce((best, branch) => (branch.cost < best.cost ? branch : best)))
    return reading
  }

  /**
   * A union at a tool's root is sent as one object, so a model writes null for the fields of the other branches. Strict
   * modes take no open objects, and in one of those any null may be meant.
   */
  #branch(value: Json, branch: Schema, union: Node): Reading {
    const atRoot = this.#sameValue(this.#root)
    if (!isJsonObject(value) || !atRoot.includes(union) || atRoot.some((node) => node.additionalProperties)) {
      return this.read(value, branch)
    }
    const declare = (nodes: Node[], key: string) => nodes.some((node) => Object.hasOwn(node.properties ?? {}, key))
    const isForeign = (key: string) =>
      declare(this.#sameValue(union), key) && !declare([this.#root, union, ...this.#sameValue(branch)], key)
    const fields = Object.entries(value)
    const own = fields.filter(([key, field]) => field !== null || !isForeign(key))
    if (own.length === fields.length) return this.read(value, branch)
    const reading = this.read(Object.fromEntries(own), branch)
    return { value: reading.value, cost: reading.cost + (fields.length - own.length) * costs.foreignNull }
  }

  /** A schema, and those that it may apply to the same value. */
  #sameValue(schema: Schema): Node[] {
    const nodes = new Set([schema])
    for (const node of nodes) {
      if (typeof node !== 'object') continue
      const referred = node.$ref === undefined ? undefined : this.#follow(node.$ref)
      for (const next of [referred, node.allOf, node.anyOf, node.oneOf].flat()) nodes.add(next)
    }
    return [...nodes].filter((node) => typeof node === 'object')
  }

  #follow(reference: string): Node {
    return definitionOf(this.#root as JsonSchema, reference)
  }

  #fields(object: JsonObject, { properties, required = [], additionalProperties }: Node): Reading {
    let cost = required.filter((key) => !Object.hasOwn(object, key)).length * costs.missingField
    if (!properties && additionalProperties === undefined) return { value: object, cost }
    const kept: [string, Json][] = []
    for (const [key, field] of Object.entries(object)) {
      const isDeclared = properties !== undefined && Object.hasOwn(properties, key)
      const reading = this.read(field, isDeclared ? properties[key] : additionalProperties)
      if (field === null && reading.cost > 0 && isDeclared && !required.includes(key)) cost += costs.droppedNull
      else {
        kept.push([key, reading.value])
        cost += reading.cost + (isDeclared ? 0 : costs.undeclaredField)
      }
    }
    return { value: Object.fromEntries(kept), cost }
  }

  #items(list: Json[], { items, prefixItems }: Node): Reading {
    if (items === undefined && !prefixItems) return { value: list, cost: 0 }
    const readings = list.map((item, index) => this.read(item, prefixItems?.[index] ?? items))
    return { value: readings.map(({ value }) => value), cost: readings.reduce((sum, { cost }) => sum + cost, 0) }
  }

  #through(value: Json, reference: string): Reading {
    const known = this.#known.get(reference) ?? new Map<Json, Reading>()
    if (!known.has(value)) {
      // A reference that leads straight back to itself admits nothing.
      this.#known.set(reference, known.set(value, { value, cost: costs.misfit }))
      known.set(value, this.read(value, this.#follow(reference)))
    }
    return known.get(value)!
  }
}

function isOfKind(value: Json, node: Node): boolean {
  const choices = node.const === undefined ? node.enum : [node.const]
  if (choices && (value === null || typeof value !== 'object') && !choices.includes(value)) return false
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
  const isType = (name: string) => name === type || (name === 'integer' && Number.isInteger(value))
  return typeof node.type === 'string' ? isType(node.type) : (node.type?.some(isType) ?? true)
}

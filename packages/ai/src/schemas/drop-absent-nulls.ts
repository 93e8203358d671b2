import type { Json, JsonObject, JsonSchema } from '@troupe/core'
import { isJsonObject } from '../json-values.ts'

interface Node {
  $ref?: string
  type?: string | string[]
  const?: Json
  enum?: Json[]
  anyOf?: Node[]
  oneOf?: Node[]
  allOf?: Node[]
  properties?: Record<string, Node>
  required?: string[]
  additionalProperties?: Node
  items?: Node
  prefixItems?: Node[]
}

/**
 * Strict modes make a model write `null` for an optional field that it leaves out. This removes those nulls, and keeps
 * the ones that the schema admits.
 */
export function dropAbsentNulls<Value extends Json>(value: Value, schema: JsonSchema): Value {
  return holdsNull(value) ? (clean(value, [schema as Node], schema as Node) as Value) : value
}

function holdsNull(value: Json): boolean {
  return typeof value === 'object' && (value === null || Object.values(value).some(holdsNull))
}

function clean(value: Json, schemas: (Node | undefined)[], root: Node): Json {
  if (typeof value !== 'object' || value === null) return value
  const nodes = branches(schemas, root)
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      clean(
        item,
        nodes.map((node) => node.prefixItems?.[index] ?? node.items),
        root,
      ),
    )
  }

  const fitting = closest(
    nodes.filter((node) => fitsTags(value, node)),
    value,
  )
  const kept: [string, Json][] = []
  for (const [key, field] of Object.entries(value)) {
    const declared = fitting.map((node) => property(node, key))
    const isAbsent =
      field === null &&
      fitting.some((node) => property(node, key) && !node.required?.includes(key)) &&
      !declared.some((node) => node && admitsNull(node, root, new Set()))
    if (!isAbsent)
      kept.push([
        key,
        clean(
          field,
          declared.map((node, index) => node ?? fitting[index]?.additionalProperties),
          root,
        ),
      ])
  }
  return Object.fromEntries(kept)
}

const property = ({ properties }: Node, key: string) =>
  properties && Object.hasOwn(properties, key) ? properties[key] : undefined

/** Each schema that may describe the value, through references and combinations. */
function branches(schemas: (Node | undefined)[], root: Node): Node[] {
  const found = new Set(schemas)
  for (const node of found) {
    if (node?.$ref) found.add(follow(node.$ref, root))
    for (const group of [node?.anyOf, node?.oneOf, node?.allOf]) for (const branch of group ?? []) found.add(branch)
  }
  return [...found].filter((node) => typeof node === 'object')
}

function follow(reference: string, root: Node): Node | undefined {
  let node: unknown = root
  for (const segment of reference.split('/').slice(1)) {
    const key = segment.replaceAll('~1', '/').replaceAll('~0', '~')
    node = isJsonObject(node) || Array.isArray(node) ? (node as JsonObject)[key] : undefined
  }
  return node as Node | undefined
}

const choices = (node: Node) => (node.const === undefined ? node.enum : [node.const])

/** False for a branch of a union whose tag has another value. */
function fitsTags(value: JsonObject, node: Node): boolean {
  return Object.entries(node.properties ?? {}).every(([key, field]) => {
    const given = value[key]
    return given === undefined || typeof given === 'object' || (choices(field)?.includes(given) ?? true)
  })
}

/** In strict mode a model writes every field of the branch that it chose, which tells untagged branches apart. */
function closest(nodes: Node[], value: JsonObject): Node[] {
  const keys = Object.keys(value)
  const exact = nodes.filter(
    (node) => Object.keys(node.properties ?? {}).length === keys.length && keys.every((key) => property(node, key)),
  )
  return exact.length > 0 ? exact : nodes
}

function admitsNull(node: Node | undefined, root: Node, path: Set<Node>): boolean {
  if (typeof node !== 'object') return node !== false
  if (path.has(node)) return false
  const admits = (branch?: Node) => admitsNull(branch, root, new Set(path).add(node))
  return (
    [node.type ?? 'null'].flat().includes('null') &&
    (choices(node)?.includes(null) ?? true) &&
    (!node.$ref || admits(follow(node.$ref, root))) &&
    ((node.anyOf ?? node.oneOf)?.some(admits) ?? true) &&
    (node.allOf?.every(admits) ?? true)
  )
}

import type { JsonSchema } from '@troupe/core'
import { isRecord } from '../json.ts'
import { describe, mapSchema, type SchemaNode } from './walk.ts'

const nowhere = 'https://schema.invalid/root'
const data = new Set(['enum', 'const', 'default', 'examples', 'example'])
const namesSchemas = /^(properties|patternProperties|dependentSchemas|dependencies|\$defs|definitions)$/

/** Gives a function that finds what a reference in one of the schema's nodes leads to. It never fetches. */
export function referenceFinder(root: JsonSchema): (reference: string, from: SchemaNode) => unknown {
  const bases = new Map<unknown, string>()
  const byUri = new Map<string, unknown>([[nowhere, root]])
  const nestedDefinitions = new Map<string, unknown>()

  function index(node: unknown, outerBase: string): void {
    if (Array.isArray(node)) return node.forEach((item) => index(item, outerBase))
    if (!isRecord(node) || bases.has(node)) return
    const id = node.$id ?? node.id
    const uri = (typeof id === 'string' && URL.parse(id, outerBase)?.href.replace(/#$/, '')) || outerBase
    const base = uri.split('#')[0]!
    bases.set(node, base)
    if (!byUri.has(uri)) byUri.set(uri, node)
    for (const anchor of [node.$dynamicAnchor, node.$anchor]) {
      if (typeof anchor === 'string') byUri.set(`${base}#${anchor}`, node)
    }
    for (const [keyword, value] of Object.entries(node)) {
      if (!namesSchemas.test(keyword) || !isRecord(value)) {
        if (!data.has(keyword)) index(value, base)
        continue
      }
      for (const [name, child] of Object.entries(value)) {
        const pointer = `#/${keyword}/${name}`
        if (keyword === '$defs' || keyword === 'definitions')
          nestedDefinitions.set(pointer, nestedDefinitions.get(pointer) ?? child)
        index(child, base)
      }
    }
  }

  return (reference, from) => {
    if (bases.size === 0) index(root, nowhere)
    const [address = '', fragment = ''] = reference.split('#')
    const base = bases.get(from) ?? nowhere
    const document = address ? (URL.parse(address, base)?.href ?? address) : base
    if (fragment && !fragment.startsWith('/')) return byUri.get(`${document}#${fragment}`)
    const found = follow(byUri.get(document), fragment)
    // A schema that was pasted into another still points as it did when it stood alone.
    return found ?? (address ? undefined : (follow(root, fragment) ?? nestedDefinitions.get(reference)))
  }
}

function follow(start: unknown, pointer: string): unknown {
  let node = start
  for (const step of pointer.split('/').slice(1)) {
    const key = decoded(step).replaceAll('~1', '/').replaceAll('~0', '~')
    node = typeof node === 'object' && node && Object.hasOwn(node, key) ? (node as SchemaNode)[key] : undefined
  }
  return node
}

function decoded(step: string): string {
  try {
    return decodeURIComponent(step)
  } catch {
    return step
  }
}

/** What a reference leads to in a normal schema. */
export const definitionOf = (root: JsonSchema, reference: string): SchemaNode =>
  follow(root, reference.slice(1)) as SchemaNode

/** The reference to the definition that a path lies in, or `#`. */
const ownerOf = ([first, name]: readonly string[]): string =>
  first === '$defs' || first === 'definitions' ? `#/${first}/${name}` : '#'

/** Gives a function that tells whether one definition leads to another, by references at the paths that count. */
export function referenceGraph(
  schema: JsonSchema,
  counts: (path: readonly string[]) => boolean = () => true,
): (from: string, to: string) => boolean {
  const references = new Map<string, Set<string>>()
  mapSchema(schema, (node, path) => {
    if (typeof node.$ref === 'string' && counts(path)) {
      references.set(ownerOf(path), (references.get(ownerOf(path)) ?? new Set<string>()).add(node.$ref))
    }
    return node
  })
  return (from, to) => {
    const reached = new Set(references.get(from))
    for (const owner of reached) for (const next of references.get(owner) ?? []) reached.add(next)
    return reached.has(to)
  }
}

/** A schema whose recursive references admit anything instead, where they recur by the paths that count. */
export function withoutLoops(schema: JsonSchema, counts: (path: readonly string[]) => boolean): JsonSchema {
  const leads = referenceGraph(schema, counts)
  return mapSchema(schema, (node, path) => {
    const { $ref, ...rest } = node
    const loops = typeof $ref === 'string' && counts(path) && leads($ref, ownerOf(path))
    return loops ? describe(rest, { $ref }) : node
  })
}

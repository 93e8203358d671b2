import { isRecord } from '../json.ts'
import { hasType } from './closed.ts'
import { intersect, isSame } from './portable-schema.ts'
import { definitionOf } from './references.ts'
import { describe, type SchemaNode } from './walk.ts'

const refusedAtRoot = ['anyOf', 'oneOf', 'allOf', '$ref', 'not', 'enum', 'const']
/** These may admit properties that `properties` does not list. */
const opens = ['additionalProperties', 'patternProperties', 'if', 'dependentSchemas']
/** Unions in an intersection multiply. */
const mostForms = 256

const propertiesOf = (node: SchemaNode) => (node.properties ?? {}) as Record<string, SchemaNode>
const requiredOf = (node: SchemaNode) => (node.required ?? []) as string[]

/**
 * A portable schema as one plain object, which is all that vendors take for a tool's input. A union becomes the
 * properties of all its forms, and a description of which go together. Gives `undefined` when no object can fit.
 */
export function plainRoot(schema: SchemaNode): SchemaNode | undefined {
  if (!refusedAtRoot.some((keyword) => keyword in schema)) return { ...schema, type: 'object' }
  const { $defs, description, ...body } = schema
  const forms = formsOf(body, schema, ['#'])
  const [first, ...others] = forms
  if (!first) return undefined
  const { not, enum: choices, const: only, allOf, ...plain } = others.length > 0 ? unite(forms) : first
  const words = [description, plain.description].filter(Boolean).join('\n')
  const root: SchemaNode = { ...plain, type: 'object', ...(words && { description: words }) }
  if (allOf) root.additionalProperties = true
  return describe($defs ? { ...root, $defs } : root, { not, enum: choices, const: only, allOf })
}

/** The objects that a schema admits, each without a union or a reference at its root. */
function formsOf(given: unknown, root: SchemaNode, followed: string[]): SchemaNode[] {
  if (!isRecord(given)) return given ? [{}] : []
  const { anyOf, oneOf, allOf = [], $ref, ...own } = given
  if ((own.type && !hasType(own, 'object')) || isSame(own.not, {})) return []
  delete own.type
  const factors = (allOf as unknown[]).map((part) => formsOf(part, root, followed))
  for (const union of [anyOf, oneOf]) {
    if (Array.isArray(union)) factors.push(union.flatMap((branch) => formsOf(branch, root, followed)))
  }
  if (typeof $ref === 'string') {
    factors.push(followed.includes($ref) ? [] : formsOf(definitionOf(root, $ref), root, [...followed, $ref]))
  }
  return factors.reduce(
    (forms, factor) => {
      const choices = forms.length * factor.length > mostForms && forms.length > 1 ? [unite(factor)] : factor
      return forms.flatMap((form) => choices.map((choice) => intersect(form, choice)))
    },
    [own],
  )
}

function unite(forms: SchemaNode[]): SchemaNode {
  const names = [...new Set(forms.flatMap((form) => Object.keys(propertiesOf(form))))]
  const schemasOf = (name: string) =>
    forms
      .map(propertiesOf)
      .filter((properties) => Object.hasOwn(properties, name))
      .map((properties) => properties[name]!)
  const isOpen = forms.some((form) => !form.properties || form.allOf || opens.some((keyword) => form[keyword]))
  return {
    description: `Give the fields of one of these forms, where ? marks an optional field:\n${forms.map(outline).join('\n')}`,
    properties: Object.fromEntries(names.map((name) => [name, either(schemasOf(name))])),
    required: requiredOf(forms[0]!).filter((name) => forms.every((form) => requiredOf(form).includes(name))),
    ...(isOpen && { additionalProperties: true }),
  }
}

const literalsOf = (node: SchemaNode) => ('const' in node ? [node.const] : (node.enum as unknown[] | undefined))

function either(schemas: SchemaNode[]): SchemaNode {
  const distinct = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()]
  if (distinct.length === 1) return distinct[0]!
  const [first, ...others] = distinct.map(({ const: _only, enum: _choices, ...rest }) => rest)
  const differOnlyInLiterals = distinct.every(literalsOf) && others.every((other) => isSame(other, first))
  return differOnlyInLiterals ? { ...first, enum: [...new Set(distinct.flatMap(literalsOf))] } : { anyOf: distinct }
}

/** Such as `- kind = "refund", order, amount?`. */
function outline(form: SchemaNode): string {
  const properties = new Map(Object.entries(propertiesOf(form)))
  const fields = [...new Set([...properties.keys(), ...requiredOf(form)])].map((name) => {
    const literals = literalsOf(properties.get(name) ?? {})
    const value = literals?.length === 1 ? ` = ${JSON.stringify(literals[0])}` : ''
    return `${name}${requiredOf(form).includes(name) ? '' : '?'}${value}`
  })
  return `- ${fields.join(', ') || 'no fields'}${typeof form.description === 'string' ? ` (${form.description})` : ''}`
}

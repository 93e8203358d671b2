import { isRecord } from '../json.ts'
import type { SchemaNode } from './walk.ts'

/** For vendors that refuse the schemas `true` and `false` as a property's: one becomes `{}`, the other is left out. */
export function withoutBooleanProperties(node: SchemaNode): SchemaNode {
  if (!isRecord(node.properties)) return node
  const allowed = Object.entries(node.properties).filter(([, schema]) => schema !== false)
  return {
    ...node,
    properties: Object.fromEntries(allowed.map(([name, schema]) => [name, schema === true ? {} : schema])),
  }
}

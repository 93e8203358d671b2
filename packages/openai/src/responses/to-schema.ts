import type { JsonSchema } from '@troupe/core'
import {
  cachedBySchema,
  isRecord,
  mapSchema,
  type SchemaNode,
  strictSchema,
  withoutBooleanProperties,
} from '@troupe/provider-kit'

/** The schema to send: in strict form where strict mode can express it, else as a guide for the model. */
export const toSchema: (schema: JsonSchema) => { schema: JsonSchema; strict: boolean } = cachedBySchema((given) => {
  const schema = strictSchema(given)
  if (schema) return { schema, strict: true }
  const { $schema: _dialect, ...loose } = mapSchema(given, spellOut)
  return { schema: { ...loose, properties: loose.properties ?? {} }, strict: false }
})

/** Even outside strict mode, the schemas `true` and `false` are refused, as is a list without one schema for its items. */
function spellOut(given: SchemaNode): SchemaNode {
  const node = withoutBooleanProperties(given)
  if (Array.isArray(node.items)) node.prefixItems = node.items
  if ([node.type].flat().includes('array') && !isRecord(node.items)) node.items = {}
  return node
}

import type { JsonSchema } from '@troupe/core'
import { anthropicSchema, cachedBySchema, isRecord, mapSchema } from '@troupe/provider-kit'

const most = { optional: 24, unions: 16 }

/** The schema as Claude's structured output takes it, or `undefined` when it is beyond that or too complex for it. */
export const claudeSchema: (schema: JsonSchema) => JsonSchema | undefined = cachedBySchema((schema) => {
  const rewritten = anthropicSchema(schema)
  if (!rewritten) return undefined
  let optional = 0
  let unions = 0
  mapSchema(rewritten, (node) => {
    const required = Array.isArray(node.required) ? node.required.length : 0
    if (isRecord(node.properties)) optional += Object.keys(node.properties).length - required
    if (node.anyOf || Array.isArray(node.type)) unions++
    return node
  })
  return optional <= most.optional && unions <= most.unions ? rewritten : undefined
})

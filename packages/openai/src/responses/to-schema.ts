import type { JsonSchema } from '@troupe/core'
import { cachedBySchema, strictSchema } from '@troupe/provider-kit'

/** A schema from `fitSchemas`: in strict form where strict mode can express it, else as a guide for the model. */
export const toSchema: (schema: JsonSchema) => { schema: JsonSchema; strict: boolean } = cachedBySchema((given) => {
  const schema = strictSchema(given)
  return schema ? { schema, strict: true } : { schema: { ...given, properties: given.properties ?? {} }, strict: false }
})

// What reads a schema without sending it, for `@troupe/ai` and for validators.
export { isKeyword, type NormalSchema, normalSchema } from './normal-schema.ts'
export { definitionOf } from './references.ts'
export { mapSchema, type SchemaNode } from './walk.ts'

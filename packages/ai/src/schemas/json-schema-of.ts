import { AiError, type JsonSchema, type Schema, type StandardSchema } from '@troupe/core'

export const isStandard = (schema: Schema): schema is StandardSchema => '~standard' in schema

const converted = new WeakMap<Schema, JsonSchema>()

/** What the schema accepts, as JSON Schema. Converted once, and the same object each time. */
export function jsonSchemaOf(schema: Schema, subject: string): JsonSchema {
  let jsonSchema = converted.get(schema)
  if (!jsonSchema) {
    const { $schema: _dialect, ...keywords } = convert(schema, subject)
    converted.set(schema, (jsonSchema = keywords))
  }
  return jsonSchema
}

function convert(schema: Schema, subject: string): JsonSchema {
  if (!isStandard(schema)) {
    if (!Object.values(schema).some((value) => typeof value === 'object' && value !== null && '~standard' in value))
      return schema
    throw new AiError('config', `${subject} is a plain object of schemas. Wrap it, as in z.object({ … }).`)
  }
  if (!schema['~standard'].jsonSchema) {
    throw new AiError(
      'config',
      `${subject} does not give its JSON Schema. Use zod 4.2 or later, ArkType, Valibot's toStandardJsonSchema(), or plain JSON Schema.`,
    )
  }
  try {
    return schema['~standard'].jsonSchema.input({ target: 'draft-2020-12' })
  } catch (cause) {
    throw new AiError('config', `${subject} cannot be told to a model. ${String(cause)}`, { cause })
  }
}

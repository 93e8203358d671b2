import type { Validator } from '@cfworker/json-schema'
import type { JsonSchema, Schema, SchemaIssue } from '@troupe/core'
import { isStandard } from './json-schema-of.ts'

export type Validation = { value: unknown; problem?: undefined } | { problem: string }

const shownIssues = 10

/** The value after the schema's defaults and transforms, or what is wrong with it, in words that a model can act on. */
export async function validate(schema: Schema, value: unknown): Promise<Validation> {
  const result = await (isStandard(schema) ? schema['~standard'].validate(value) : validatePlain(schema, value))
  return result.issues ? { problem: result.issues.slice(0, shownIssues).map(describe).join('; ') } : result
}

function describe({ path = [], message }: SchemaIssue): string {
  const place = path.map((segment) => String(typeof segment === 'object' ? segment.key : segment)).join('.')
  return place ? `${place}: ${message}` : message
}

const validators = new WeakMap<JsonSchema, Validator>()

async function validatePlain(schema: JsonSchema, value: unknown) {
  if (value === undefined) return { issues: [{ message: 'A value is required.' }] }
  let validator = validators.get(schema)
  if (!validator) {
    const library = await import('@cfworker/json-schema')
    // The library marks up the schema that it is given, and the application's may be frozen.
    validator = new library.Validator(structuredClone(schema) as object, '2020-12', false)
    validators.set(schema, validator)
  }
  const { valid, errors } = validator.validate(value)
  if (valid) return { value }
  return {
    issues: errors.map(({ error, instanceLocation }) => ({
      message: error,
      path: instanceLocation.split('/').slice(1),
    })),
  }
}

import { type ValidationResult, Validator } from '@cfworker/json-schema'
import { AiError, type JsonSchema } from '@troupe/core'
import { isKeyword, mapSchema, normalSchema } from '@troupe/provider-kit/schema'

const validators = new WeakMap<JsonSchema, Validator>()

/** Validates against plain JSON Schema, and answers as a Standard Schema does. */
export function validatePlain(schema: JsonSchema, value: unknown) {
  if (value === undefined) return { issues: [{ message: 'A value is required.' }] }
  const { valid, errors } = check(schema, withoutUndefined(value))
  if (valid) return { value }
  return {
    issues: errors.map(({ error, instanceLocation }) => ({
      message: error,
      path: decodeURI(instanceLocation).split('/').slice(1),
    })),
  }
}

function check(schema: JsonSchema, value: unknown): ValidationResult {
  try {
    if (!validators.has(schema)) validators.set(schema, validatorOf(schema))
    return validators.get(schema)!.validate(value)
  } catch (cause) {
    throw new AiError(
      'config',
      `A JSON Schema could not be applied. Check its $ref keywords, and that the value is JSON. ${String(cause)}`,
      { cause },
    )
  }
}

function validatorOf(given: JsonSchema): Validator {
  const { schema, dangling } = normalSchema(given)
  if (dangling !== undefined) throw new Error(`It does not hold "${dangling}".`)
  // The library marks up the schema that it is given, and takes the value of an unknown keyword for a schema.
  const copy = mapSchema(schema, (node) => Object.fromEntries(Object.entries(node).filter(([name]) => isKeyword(name))))
  return new Validator(copy, '2020-12', false)
}

/** A field that is `undefined` is an absent one, but the library throws for it. */
function withoutUndefined(value: unknown, above: unknown[] = []): unknown {
  if (typeof value !== 'object' || value === null || above.includes(value)) return value
  const path = [...above, value]
  if (Array.isArray(value)) return value.map((item) => withoutUndefined(item, path))
  if (Object.getPrototypeOf(value) !== Object.prototype) return value
  const fields = Object.entries(value).filter(([, field]) => field !== undefined)
  // With a prototype, the library would find a field named `constructor` or `toString` in every object.
  return Object.setPrototypeOf(
    Object.fromEntries(fields.map(([key, field]) => [key, withoutUndefined(field, path)])),
    null,
  )
}

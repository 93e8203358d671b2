import type { Schema, SchemaIssue } from '@troupe/core'
import { isStandard } from './json-schema-of.ts'

export type Validation = { value: unknown; problem?: undefined } | { problem: string }

const shownIssues = 10
// The validator is heavy, and most applications have no plain JSON Schema.
let plain: Promise<typeof import('./validate-plain.ts')> | undefined

/** The value after the schema's defaults and transforms, or what is wrong with it, in words that a model can act on. */
export async function validate(schema: Schema, value: unknown): Promise<Validation> {
  const result = isStandard(schema)
    ? await schema['~standard'].validate(value)
    : (await (plain ??= import('./validate-plain.ts'))).validatePlain(schema, value)
  return result.issues ? { problem: result.issues.slice(0, shownIssues).map(describe).join('; ') } : result
}

function describe({ path = [], message }: SchemaIssue): string {
  const place = path.map((segment) => String(typeof segment === 'object' ? segment.key : segment)).join('.')
  return place ? `${place}: ${message}` : message
}

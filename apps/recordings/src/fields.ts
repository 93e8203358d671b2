import type { SentRequest } from '@troupe/contract-tests'
import type { Json, JsonObject } from '@troupe/core'

/** Objects whose keys are the user's own, not the vendor's. */
const freeForm = /(schema|parameters|args|arguments|input|json|response|metadata|attributes)$/i

const isObject = (value: Json): value is JsonObject => typeof value === 'object' && !!value && !Array.isArray(value)

/** The path of every field in a body, such as `messages[].content[].text`. */
export function fieldsOf(value: Json, path = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`))
  if (!isObject(value) || (freeForm.test(path) && !path.endsWith('functionResponse'))) return []
  return Object.entries(value).flatMap(([key, inner]) => {
    const field = path ? `${path}.${key}` : key
    return [field, ...fieldsOf(inner, field)]
  })
}

export function bodyOf({ json, form }: SentRequest): JsonObject {
  return form.length > 0 ? Object.fromEntries(form.map(({ name }) => [name, ''])) : json
}

export const isWithin = (field: string, outer: string) =>
  field === outer || field.startsWith(`${outer}.`) || field.startsWith(`${outer}[`)

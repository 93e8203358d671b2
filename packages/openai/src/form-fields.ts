import { type FormFields, isRecord } from '@troupe/provider-kit'

/** Fields as OpenAI's forms spell them: a list as `name[]`, and an object as `name[field]`. */
export function formFields(fields: object | undefined): FormFields {
  return Object.fromEntries(Object.entries(fields ?? {}).flatMap(([name, value]) => spell(name, value)))
}

function spell(name: string, value: unknown): [string, unknown][] {
  if (Array.isArray(value)) return [[name.endsWith('[]') ? name : `${name}[]`, value]]
  if (!isRecord(value) || value.bytes instanceof Uint8Array) return [[name, value]]
  return Object.entries(value).flatMap(([field, inner]) => spell(`${name}[${field}]`, inner))
}

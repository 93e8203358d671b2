import type { JsonSchema } from '@troupe/ai'
import { generate } from 'json-schema-faker'

const knownFormats: unknown[] = ['date-time', 'date', 'email', 'uri', 'uuid', 'ipv4', 'ipv6']

/** zod bounds every integer by the safe range, most of which would overflow the column that it is saved in. */
function narrowed(schema: JsonSchema): JsonSchema {
  const boundOf = (...keywords: string[]) =>
    keywords.map((keyword) => schema[keyword] as number).find((bound) => Math.abs(bound) < Number.MAX_SAFE_INTEGER)
  const [low, high] = [boundOf('exclusiveMinimum', 'minimum'), boundOf('exclusiveMaximum', 'maximum')]
  const span = 100 * ((schema['multipleOf'] as number | undefined) ?? 1)
  const minimum = low ?? (high === undefined ? 0 : high - span)
  return { ...schema, minimum, maximum: high ?? minimum + span }
}

function simplified(_key: string, value: unknown): unknown {
  const schema = value as JsonSchema | null
  if (schema?.['type'] === 'integer' || schema?.['type'] === 'number') return narrowed(schema)
  if (schema?.['type'] !== 'string') return value
  // zod spells out each format as a pattern too, often with lookaheads that no generator can follow.
  if (knownFormats.includes(schema['format'])) return { ...schema, pattern: undefined }
  return schema['maxLength'] === 0 ? schema : { minLength: 1, ...schema }
}

/** JSON text that fits the schema, and is the same each time. It has no optional field, so that recursion ends. */
export async function generatedOutput(schema: JsonSchema): Promise<string> {
  const plain = JSON.parse(JSON.stringify(schema, simplified)) as Parameters<typeof generate>[0]
  return JSON.stringify(await generate(plain, { seed: 1, maxDepth: 64, optionalsProbability: 0, maxDefaultItems: 1 }))
}

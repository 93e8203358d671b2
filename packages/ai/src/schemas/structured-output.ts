import { type Json, type JsonSchema, nestsDeeper, type Schema } from '@troupe/core'
import { isJsonObject, tooDeep } from '../json-values.ts'
import { dropAbsentNulls } from './drop-absent-nulls.ts'
import { jsonSchemaOf } from './json-schema-of.ts'
import { type OutputPreview, outputPreview } from './output-preview.ts'
import { validate } from './validate.ts'

export type ReadOutput = { json: Json; value: unknown; problem?: undefined } | { problem: string }

/** An agent's output schema. Providers take only an object at the root, so any other shape travels under `value`. */
export class StructuredOutput {
  /** What the model is asked for. */
  readonly wireSchema: JsonSchema
  readonly #schema: Schema
  readonly #jsonSchema: JsonSchema

  constructor(schema: Schema) {
    this.#schema = schema
    this.#jsonSchema = jsonSchemaOf(schema, 'The output schema')
    this.wireSchema = this.#jsonSchema['type'] === 'object' ? this.#jsonSchema : wrap(this.#jsonSchema)
  }

  /** The application's shape of a reply, whole or in part; `undefined` while only the wrapper has arrived. */
  unwrap(reply: Json, mayHoldNulls = true): Json | undefined {
    const isWrapped =
      this.wireSchema !== this.#jsonSchema && isJsonObject(reply) && Object.keys(reply).every((key) => key === 'value')
    const json = isWrapped ? reply['value'] : reply
    return json !== undefined && mayHoldNulls ? dropAbsentNulls(json, this.#jsonSchema) : json
  }

  preview(maxDepth: number): OutputPreview {
    return outputPreview((reply, mayHoldNulls) => this.unwrap(reply, mayHoldNulls), maxDepth)
  }

  async read(text: string, maxDepth: number): Promise<ReadOutput> {
    if (nestsDeeper(text, maxDepth)) throw tooDeep(maxDepth)
    let reply: Json
    try {
      reply = JSON.parse(withoutFence(text.trim())) as Json
    } catch (error) {
      return { problem: `It is not JSON (${(error as Error).message}).` }
    }
    const unwrapped = this.unwrap(reply)
    const json = unwrapped === undefined ? reply : unwrapped
    const validation = await validate(this.#schema, json)
    return validation.problem === undefined ? { json, value: validation.value } : validation
  }
}

function withoutFence(text: string): string {
  return text.startsWith('```') && text.endsWith('```') ? text.slice(3, -3).replace(/^json\w?/i, '') : text
}

function wrap(schema: JsonSchema): JsonSchema {
  let refersToRoot = false
  const moved = JSON.stringify(schema, (key, value: unknown) => {
    if (key !== '$ref' || typeof value !== 'string' || !/^#(?:$|\/(?!\$defs\/|definitions\/))/.test(value)) return value
    refersToRoot = true
    return `#/$defs/wrappedValue${value.slice(1)}`
  })
  const { $defs, definitions, ...inner } = JSON.parse(moved) as Record<string, object | undefined>
  const allDefs = refersToRoot ? { ...$defs, wrappedValue: inner } : $defs
  return {
    type: 'object',
    properties: { value: refersToRoot ? { $ref: '#/$defs/wrappedValue' } : inner },
    required: ['value'],
    additionalProperties: false,
    ...(allDefs && { $defs: allDefs }),
    ...(definitions && { definitions }),
  }
}

import type { MaybePromise } from './json.ts'

/** Plain JSON Schema. Values are validated against it, and typed `unknown`. */
export type JsonSchema = { readonly [keyword: string]: unknown; readonly '~standard'?: never }

export interface SchemaIssue {
  readonly message: string
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined
}

/** A Standard Schema that also gives its JSON Schema, as those of zod and ArkType do. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly '~standard': {
    readonly types?: { readonly input: Input; readonly output: Output } | undefined
    readonly validate: (
      value: unknown,
    ) => MaybePromise<
      { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] }
    >
    readonly jsonSchema: { readonly input: (options: { readonly target: 'draft-2020-12' }) => Record<string, unknown> }
  }
}

export type Schema = StandardSchema | JsonSchema

/** What a schema accepts. */
export type InputOf<S> = S extends StandardSchema<infer Input, unknown> ? Input : unknown
/** What a schema gives, after its defaults and transforms. */
export type OutputOf<S> = S extends StandardSchema<unknown, infer Output> ? Output : unknown

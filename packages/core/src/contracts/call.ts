import type { Limits } from '../limits.ts'
import type { Usage } from '../usage.ts'

/** Wire fields, merged into the request last. A plugin types the ones it knows; others are allowed. */
export type WireOptions = Record<string, unknown>

/** What every call to a provider carries. A provider never retries and sets no time limit: its caller does both. */
export interface ProviderCall<Options = WireOptions> {
  /** On abort, close the connection and throw the signal's reason. */
  signal: AbortSignal
  /** The run's context, for keys per tenant. */
  context: unknown
  limits: Limits
  providerOptions?: Options
}

export interface ModelCall<Options = WireOptions> extends ProviderCall<Options> {
  /** The vendor's own id. */
  model: string
}

/** The ids behind `'name'`, `'name/cheapest'` and `'name/smartest'`. */
export interface ModelChoices {
  default?: string | undefined
  cheapest?: string | undefined
  smartest?: string | undefined
}

export interface ModelResult {
  usage?: Partial<Usage>
  /** Tuning options that were left out, and why. */
  warnings?: string[]
}

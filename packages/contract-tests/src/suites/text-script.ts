import type { JsonObject, TextTuning, Usage } from '@troupe/core'
import type { CommonCase } from './common-cases.ts'
import type { Harness, ProviderSuiteOptions } from './harness.ts'

/** One model reply, for a written fixture to put into the vendor's wire format. */
export interface TextScript {
  stream: boolean
  /** Comes first. Leave the signature out if the vendor has none. */
  reasoning?: { text: string; signature: string }
  /** The text: one stream event for each piece, or all joined. Empty where the reply only calls tools. */
  pieces: string[]
  toolCalls: { id: string; name: string; input: JsonObject }[]
  finishReason: 'stop' | 'tool-calls' | 'length'
  /** With our meanings: convert them to the vendor's, and leave out the parts that it does not report. */
  usage: Omit<Usage, 'cost'>
}

export type TextCase =
  | CommonCase
  | 'text'
  | 'tools'
  | 'reasoning'
  | 'structured'
  | 'length'
  | 'chopped'
  | 'truncated'
  | 'streaming'
  | 'attachments'
  | 'tuning'
  | 'tool-choice'
  | 'provider-tools'

export interface TextSuiteOptions extends ProviderSuiteOptions<TextScript, TextCase> {
  /** For the requests of the fixture, to keep a real model on course. */
  tuning?: TextTuning
}

export type TextHarness = Harness<'text', TextScript, TextCase>

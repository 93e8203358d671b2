import type { Json, JsonObject } from './json.ts'
import type { Usage } from './usage.ts'

export type FinishReason = 'stop' | 'tool-calls' | 'length' | 'content-filter' | 'other'

interface Signed {
  /** A provider's own data, such as a signature. It goes back only to the provider and model that made it. */
  opaque?: JsonObject
}

export interface TextPart extends Signed {
  type: 'text'
  text: string
}

export interface ReasoningPart extends Signed {
  type: 'reasoning'
  text: string
}

/** Something that only its provider can read, such as redacted thinking or a provider-side tool's work. */
export interface OpaquePart {
  type: 'opaque'
  opaque: JsonObject
}

export interface ToolCallPart extends Signed {
  type: 'tool-call'
  id: string
  name: string
  /** As the model gave it, before any transform. Always an object, so that it can be replayed. */
  input: JsonObject
  /** The argument text, when it was cut short or was no JSON object. Such a call never runs. */
  malformedInput?: string
}

/** What an answer cites: a web page (`url`) or a document (`fileId`, `title`). */
export interface Source {
  url?: string
  fileId?: string
  title?: string
  /** The cited passage. */
  text?: string
}

export interface SourcePart {
  type: 'source'
  source: Source
}

/** A use of a tool that the provider ran itself, in a form that anyone can read. It is never sent to a model. */
export interface ProviderToolCall {
  id: string
  /** Troupe's name for the tool, such as `webSearch`, or the vendor's where Troupe has none. */
  name: string
  input: JsonObject
  output?: Json
}

export interface ProviderCallPart {
  type: 'provider-call'
  call: ProviderToolCall
}

export type FileContent =
  | { kind: 'base64'; data: string }
  | { kind: 'text'; text: string }
  | { kind: 'id'; id: string; provider?: string }
  | { kind: 'disk'; path: string; disk: string }
  /** Kept with its conversation, apart from the message. `size` is in bytes. */
  | { kind: 'stored'; id: string; size: number; isText?: boolean }

export interface FilePart<Content extends FileContent = FileContent> {
  type: 'file'
  /** `application/octet-stream` for a provider's file whose type was not given. */
  mediaType: string
  name: string
  content: Content
}

export interface ToolResultPart {
  type: 'tool-result'
  callId: string
  name: string
  output: Json
  isError?: boolean
  files?: FilePart[]
}

export interface UserMessage {
  role: 'user'
  parts: (TextPart | FilePart)[]
  /** Not a person's words, but a note to the model, such as a request to mend invalid output. */
  note?: boolean
}

export type AssistantPart =
  | TextPart
  | ReasoningPart
  | OpaquePart
  | ToolCallPart
  | SourcePart
  | ProviderCallPart
  | FilePart

/** One reply of a model, with its parts in the order in which they came. */
export interface AssistantMessage {
  role: 'assistant'
  parts: AssistantPart[]
  provider?: string
  model?: string
  finishReason?: FinishReason
  usage?: Usage
  /** The provider paused its own tool's work here, and goes on when it is sent this reply. */
  paused?: boolean
  /** The run was cancelled or failed while this reply was arriving. */
  partial?: boolean
  /** A digest of all that the model had been sent, for models whose signatures are bound to it. */
  binding?: string
}

export interface ToolMessage {
  role: 'tool'
  parts: ToolResultPart[]
}

/** Plain JSON, safe to store. */
export type Message = UserMessage | AssistantMessage | ToolMessage

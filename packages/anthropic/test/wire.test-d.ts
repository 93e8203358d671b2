import type { FileMetadata, FileUploadParams } from '@anthropic-ai/sdk/resources/files'
import type {
  Message,
  MessageCreateParamsBase,
  RawMessageStreamEvent,
} from '@anthropic-ai/sdk/resources/messages/messages'
import { expectTypeOf } from 'vitest'
import type { WireFile } from '../src/anthropic-files.ts'
import { anthropic, type AnthropicFileOptions, type AnthropicTextOptions } from '../src/index.ts'
import type { BlockDelta, MessagesBody, Stop, StreamEvent, WireUsage } from '../src/wire.ts'

// Sampling controls go only to the older version of the API, which these types no longer describe.
type CurrentBody = Omit<MessagesBody, 'temperature' | 'top_p'>
expectTypeOf<CurrentBody>().toExtend<MessageCreateParamsBase>()
expectTypeOf<keyof CurrentBody>().toExtend<keyof MessageCreateParamsBase>()

/** Assignability lets a misspelt optional field through, so the names of each kind of block and tool are compared too. */
type StrayFields<Ours, Theirs> = Ours extends { type: infer Type }
  ? Exclude<keyof Ours, keyof Extract<Theirs, { type?: Type }>>
  : never
type BlockOf<Body extends { messages: { content: unknown }[] }> = Extract<
  Body['messages'][number]['content'],
  unknown[]
>[number]
type ToolOf<Body extends { tools?: unknown[] }> = NonNullable<Body['tools']>[number]
expectTypeOf<StrayFields<BlockOf<MessagesBody>, BlockOf<MessageCreateParamsBase>>>().toBeNever()
expectTypeOf<StrayFields<ToolOf<MessagesBody>, ToolOf<MessageCreateParamsBase>>>().toBeNever()

expectTypeOf<Message>().toExtend<Required<Stop> & { usage: Required<WireUsage> }>()
expectTypeOf<RawMessageStreamEvent['type']>().toEqualTypeOf<StreamEvent['type']>()
expectTypeOf<Extract<RawMessageStreamEvent, { type: 'content_block_delta' }>['delta']>().toExtend<BlockDelta>()
expectTypeOf<FileMetadata>().toExtend<WireFile>()
expectTypeOf<AnthropicFileOptions['expires_in_seconds']>().toExtend<FileUploadParams['expires_in_seconds']>()

expectTypeOf<keyof ReturnType<typeof anthropic>>().toEqualTypeOf<'name' | 'text' | 'files'>()
expectTypeOf({ speed: 'fast', not_yet_known: 1 } as const).toExtend<AnthropicTextOptions>()
expectTypeOf({ speed: 'quick' } as const).not.toExtend<AnthropicTextOptions>()

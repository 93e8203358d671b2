import type * as Sdk from '@google/genai'
import type { UnknownFields } from '@troupe/test-support/fits'
import { expectTypeOf } from 'vitest'
import type { GeminiFile } from '../src/files.ts'
import type { Interaction, transcriptionBody } from '../src/transcription.ts'
import type { customMetadata, FileSearchStore, ImportOperation } from '../src/vector-stores.ts'
import type { GenerateContentBody, GenerateContentReply } from '../src/wire.ts'

/** The SDK's enums, as the strings that they are on the wire. */
type Wire<T> = T extends string ? `${T}` : T extends object ? { [Key in keyof T]: Wire<T[Key]> } : T

interface SdkBody {
  contents: Sdk.Content[]
  systemInstruction?: Sdk.Content
  tools?: Sdk.Tool[]
  toolConfig?: Sdk.ToolConfig
  generationConfig: Omit<Sdk.GenerateContentConfig, 'speechConfig'> & { speechConfig?: Sdk.SpeechConfig }
}

expectTypeOf<GenerateContentBody>().toExtend<Wire<SdkBody>>()
expectTypeOf<UnknownFields<GenerateContentBody, SdkBody>>().toBeNever()
// The SDK renames this one as it reads a reply.
expectTypeOf<
  UnknownFields<GenerateContentReply, Sdk.GenerateContentResponse>
>().toEqualTypeOf<'candidates.citationMetadata.citationSources'>()

type TranscriptionBody = ReturnType<typeof transcriptionBody>
type TranscriptionConfig = TranscriptionBody['generation_config']['transcription_config']
expectTypeOf<TranscriptionBody>().toExtend<Sdk.Interactions.CreateModelInteractionParamsNonStreaming>()
expectTypeOf<keyof TranscriptionBody>().toExtend<keyof Sdk.Interactions.CreateModelInteractionParamsNonStreaming>()
expectTypeOf<keyof TranscriptionConfig>().toExtend<keyof Sdk.Interactions.TranscriptionConfig>()
expectTypeOf<
  UnknownFields<TranscriptionConfig['mode'], Extract<Sdk.Interactions.TranscriptionMode, { type: 'verbatim' }>>
>().toBeNever()
expectTypeOf<UnknownFields<Omit<Interaction, 'steps'>, Sdk.Interactions.Interaction>>().toBeNever()

expectTypeOf<ReturnType<typeof customMetadata>>().toExtend<Sdk.CustomMetadata[]>()
expectTypeOf<UnknownFields<ReturnType<typeof customMetadata>, Sdk.CustomMetadata[]>>().toBeNever()
expectTypeOf<UnknownFields<GeminiFile, Sdk.File>>().toBeNever()
expectTypeOf<UnknownFields<FileSearchStore, Sdk.FileSearchStore>>().toBeNever()
expectTypeOf<UnknownFields<ImportOperation, Sdk.ImportFileOperation>>().toBeNever()

import type * as Sdk from '@google/genai'
import { expectTypeOf } from 'vitest'
import type { GeminiFile } from '../src/files.ts'
import type { Interaction, transcriptionBody } from '../src/transcription.ts'
import type { customMetadata, FileSearchStore, ImportOperation } from '../src/vector-stores.ts'
import type { GenerateContentBody, GenerateContentReply } from '../src/wire.ts'

/** The SDK's enums, as the strings that they are on the wire. */
type Wire<T> = T extends string ? `${T}` : T extends object ? { [Key in keyof T]: Wire<T[Key]> } : T

/** The paths of our fields that the SDK lacks. Nearly all of its fields are optional, so `toExtend` misses these. */
type Unknown<Ours, Theirs> = unknown extends Theirs
  ? never
  : Ours extends readonly (infer Item)[]
    ? Unknown<Item, Extract<Theirs, readonly unknown[]>[number]>
    : Ours extends object
      ? string extends keyof Ours
        ? never
        : {
            [Key in keyof Ours & string]: Key extends keyof NonNullable<Theirs>
              ? `${Key}.${Unknown<Ours[Key], NonNullable<Theirs>[Key]>}`
              : Key
          }[keyof Ours & string]
      : never

interface SdkBody {
  contents: Sdk.Content[]
  systemInstruction?: Sdk.Content
  tools?: Sdk.Tool[]
  toolConfig?: Sdk.ToolConfig
  generationConfig: Omit<Sdk.GenerateContentConfig, 'speechConfig'> & { speechConfig?: Sdk.SpeechConfig }
}

expectTypeOf<GenerateContentBody>().toExtend<Wire<SdkBody>>()
expectTypeOf<Unknown<GenerateContentBody, SdkBody>>().toBeNever()
// The SDK renames this one as it reads a reply.
expectTypeOf<
  Unknown<GenerateContentReply, Sdk.GenerateContentResponse>
>().toEqualTypeOf<'candidates.citationMetadata.citationSources'>()

type TranscriptionBody = ReturnType<typeof transcriptionBody>
type TranscriptionConfig = TranscriptionBody['generation_config']['transcription_config']
expectTypeOf<TranscriptionBody>().toExtend<Sdk.Interactions.CreateModelInteractionParamsNonStreaming>()
expectTypeOf<keyof TranscriptionBody>().toExtend<keyof Sdk.Interactions.CreateModelInteractionParamsNonStreaming>()
expectTypeOf<keyof TranscriptionConfig>().toExtend<keyof Sdk.Interactions.TranscriptionConfig>()
expectTypeOf<
  Unknown<TranscriptionConfig['mode'], Extract<Sdk.Interactions.TranscriptionMode, { type: 'verbatim' }>>
>().toBeNever()
expectTypeOf<Unknown<Omit<Interaction, 'steps'>, Sdk.Interactions.Interaction>>().toBeNever()

expectTypeOf<ReturnType<typeof customMetadata>>().toExtend<Sdk.CustomMetadata[]>()
expectTypeOf<Unknown<ReturnType<typeof customMetadata>, Sdk.CustomMetadata[]>>().toBeNever()
expectTypeOf<Unknown<GeminiFile, Sdk.File>>().toBeNever()
expectTypeOf<Unknown<FileSearchStore, Sdk.FileSearchStore>>().toBeNever()
expectTypeOf<Unknown<ImportOperation, Sdk.ImportFileOperation>>().toBeNever()

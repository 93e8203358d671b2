import type {
  BodyTextToSpeechFull,
  GetVoicesV2Response,
  SpeechToTextChunkResponseModel,
  VoiceSettings,
} from '@elevenlabs/elevenlabs-js/serialization/index.js'
import { expectTypeOf } from 'vitest'
import type { ElevenlabsSpeechOptions } from '../src/index.ts'
import type { speechBody } from '../src/speech.ts'
import type { TranscriptReply } from '../src/transcription.ts'
import type { VoicesPage } from '../src/voice-id.ts'

type SpeechBody = ReturnType<typeof speechBody>
expectTypeOf<SpeechBody>().toExtend<BodyTextToSpeechFull.Raw>()
expectTypeOf<keyof SpeechBody>().toExtend<keyof BodyTextToSpeechFull.Raw>()
expectTypeOf<keyof NonNullable<ElevenlabsSpeechOptions['voice_settings']>>().toExtend<keyof VoiceSettings.Raw>()

expectTypeOf<SpeechToTextChunkResponseModel.Raw>().toExtend<TranscriptReply>()
expectTypeOf<keyof TranscriptReply>().toExtend<keyof SpeechToTextChunkResponseModel.Raw>()
expectTypeOf<GetVoicesV2Response.Raw>().toExtend<VoicesPage>()
expectTypeOf<keyof VoicesPage>().toExtend<keyof GetVoicesV2Response.Raw>()

import { AiError, type TranscriptionCapability, type TranscriptionRequest, type WireOptions } from '@troupe/core'
import { type Connection, transcriptionCapability } from '@troupe/provider-kit'
import { formFields } from './form-fields.ts'

/** Fields of an `/audio/transcriptions` request. */
export interface OpenaiTranscriptionOptions extends WireOptions {
  /** Not with speakers. */
  prompt?: string
  temperature?: number
  /** `gpt-transcribe` only, as is `languages`. */
  keywords?: string[]
  languages?: string[]
  /** With speakers: up to four names, and a data URL with a sample of each voice. */
  known_speaker_names?: string[]
  known_speaker_references?: string[]
}

export function transcriptionFields({ model, language, diarize }: TranscriptionRequest) {
  const takesList = model.startsWith('gpt-transcribe')
  const isWhisper = model.startsWith('whisper-1')
  if (diarize && (takesList || isWhisper || /^gpt-4o-(mini-)?transcribe(?!-diarize)/.test(model))) {
    throw new AiError('unsupported', `${model} cannot tell speakers apart. Use gpt-4o-transcribe-diarize.`)
  }
  const hint = takesList ? { languages: language ? [language] : undefined } : { language }
  if (diarize || model.includes('diarize')) {
    return { ...hint, response_format: 'diarized_json', chunking_strategy: 'auto' } as const
  }
  return { ...hint, response_format: isWhisper ? 'verbose_json' : 'json' } as const
}

export function openaiTranscription(
  api: Connection,
  models: TranscriptionCapability['models'],
): TranscriptionCapability<OpenaiTranscriptionOptions> {
  return transcriptionCapability(api, { models, fields: transcriptionFields, spell: formFields })
}

import {
  AiError,
  type FileData,
  type TranscriptionCapability,
  type TranscriptionRequest,
  type WireOptions,
} from '@troupe/core'
import { type Connection, mergeOptions, transcriptionCapability } from '@troupe/provider-kit'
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

const extensions: [RegExp, string][] = [
  [/\/(x-)?(wav|wave|vnd\.wave)$/, 'wav'],
  [/^audio\/(x-)?(mpeg|mp3|mpga)$/, 'mp3'],
  [/^audio\/(x-)?(mp4|m4a)$/, 'm4a'],
  [/^video\/mp4$/, 'mp4'],
  [/\/(ogg|opus)$/, 'ogg'],
  [/\/webm$/, 'webm'],
  [/\/(x-)?flac$/, 'flac'],
]

/** OpenAI reads the format from the name, and knows one extension for each: `.ogg`, say, but not `.opus`. */
function renamed(audio: FileData): FileData {
  const [mediaType = ''] = audio.mediaType.split(';')
  const extension = extensions.find(([types]) => types.test(mediaType))?.[1]
  return extension ? { ...audio, name: `${audio.name.replace(/\.\w+$/, '')}.${extension}` } : audio
}

export function openaiTranscription(
  api: Connection,
  models: TranscriptionCapability['models'],
): TranscriptionCapability<OpenaiTranscriptionOptions> {
  return {
    models,
    async transcribe(request) {
      const fields = formFields(mergeOptions(transcriptionFields(request), request.providerOptions))
      const upload = { ...request, audio: renamed(request.audio), providerOptions: undefined }
      return transcriptionCapability(api, { models, fields: () => fields }).transcribe(upload)
    },
  }
}

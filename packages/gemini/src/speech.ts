import { AiError, type Media, type ModelChoices, type SpeechCapability, type SpeechRequest } from '@troupe/core'
import { type Connection, joinBytes, mergeOptions, pcmToWav } from '@troupe/provider-kit'
import { generateMedia } from './generate-media.ts'
import { mimeTypeOf } from './inline-data.ts'
import type { GeminiGenerateOptions } from './options.ts'
import type { GenerateContentBody, Part } from './wire.ts'

const voices = new Map([
  ['female', 'Kore'],
  ['male', 'Puck'],
])

export function speech(api: Connection, models: ModelChoices): SpeechCapability<GeminiGenerateOptions> {
  return {
    models,
    async generate(request) {
      const { voice = 'female', providerOptions } = request
      const hasSpeakers = providerOptions?.generationConfig?.speechConfig?.multiSpeakerVoiceConfig
      const voiceConfig = /^voice(key)?_/.test(voice)
        ? { voice }
        : { prebuiltVoiceConfig: { voiceName: voices.get(voice) ?? voice } }
      const body: GenerateContentBody = {
        contents: [{ role: 'user', parts: [script(request)] }],
        generationConfig: { responseModalities: ['AUDIO'], speechConfig: hasSpeakers ? {} : { voiceConfig } },
      }
      const json = mergeOptions(body, providerOptions)
      const { media, usage } = await generateMedia(api, request, { kind: 'audio', json })
      return { ...playable(media), usage }
    },
  }
}

/** Older models take their directions from the text. Newer ones would read those aloud. */
function script({ model, text, instructions }: SpeechRequest<object>): Part {
  if (!instructions) return { text }
  return /gemini-(2\.5|3\.1)-/.test(model)
    ? { text: `${instructions}: ${text}` }
    : { text, speechMetadata: { style: instructions } }
}

function playable(pieces: [Media, ...Media[]]): Media {
  const [{ bytes, mediaType }] = pieces
  const format = mimeTypeOf(mediaType)
  if (format.endsWith('law')) {
    throw new AiError('unsupported', `Gemini gave bare ${format}, which no player opens. Ask for WAV or MP3.`)
  }
  if (format !== 'audio/l16' && format !== 'audio/pcm') return { bytes, mediaType: format }
  const sampleRate = Number(/rate=(\d+)/i.exec(mediaType)?.[1] ?? 24_000)
  const channels = Number(/channels=(\d+)/i.exec(mediaType)?.[1] ?? 1)
  const samples = joinBytes(pieces.map((piece) => piece.bytes))
  return { bytes: pcmToWav(samples, { sampleRate, channels }), mediaType: 'audio/wav' }
}

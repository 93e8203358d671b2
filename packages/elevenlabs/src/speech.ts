import { AiError, type ModelChoices, type SpeechCapability, type SpeechRequest } from '@troupe/core'
import { type Connection, leftOut, mergeOptions, pathSegment, pcmToWav } from '@troupe/provider-kit'
import type { ElevenlabsSpeechOptions } from './options.ts'
import { voiceId } from './voice-id.ts'

const mediaTypes = new Map([
  ['mp3', 'audio/mpeg'],
  ['opus', 'audio/ogg'],
  ['wav', 'audio/wav'],
  ['pcm', 'audio/wav'],
])

export const speechBody = ({ text, model }: SpeechRequest<object>) => ({ text, model_id: model })

export function speech(api: Connection, models: ModelChoices): SpeechCapability<ElevenlabsSpeechOptions> {
  return {
    models,
    async generate(request) {
      const { model, voice = 'female', instructions, providerOptions = {} } = request
      const { output_format = 'mp3_44100_128', enable_logging, optimize_streaming_latency, ...fields } = providerOptions
      const [codec = '', sampleRate] = output_format.split('_')
      const mediaType = mediaTypes.get(codec)
      if (!mediaType) {
        throw new AiError(
          'unsupported',
          `The output_format ${output_format} is no playable file. Use mp3, opus, wav or pcm.`,
        )
      }
      const reply = await api.send(request, {
        path: `/text-to-speech/${pathSegment(await voiceId(api, request, voice))}`,
        query: { output_format, enable_logging, optimize_streaming_latency },
        json: mergeOptions(speechBody(request), fields),
      })
      if (/^text\/|json/.test(reply.header('content-type') ?? ''))
        throw api.unexpected(request, 'audio', await reply.json())
      const bytes = await reply.bytes()
      if (bytes.length === 0) throw api.unexpected(request, 'audio', '')
      return {
        bytes: codec === 'pcm' ? pcmToWav(bytes, { sampleRate: Number(sampleRate) }) : bytes,
        mediaType,
        warnings: instructions ? [leftOut('instructions', model)] : [],
      }
    },
  }
}

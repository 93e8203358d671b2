import type { SpeechRequest, TranscriptionRequest } from '@troupe/core'

const voices = new Map([
  ['male', 'onyx'],
  ['female', 'nova'],
])

export const speechBody = ({ model, text, voice = 'alloy', instructions }: SpeechRequest<object>) => ({
  model,
  input: text,
  voice: voices.get(voice) ?? voice,
  instructions,
  response_format: 'mp3' as const,
})

export function transcriptionFields({ model, language, diarize }: TranscriptionRequest<object>) {
  if (diarize) return { language, response_format: 'diarized_json', chunking_strategy: 'auto' } as const
  // Servers give segments for Whisper, and refuse the request for them with most other models.
  return { language, response_format: /whisper/i.test(model) ? 'verbose_json' : 'json' } as const
}

import type { WireOptions } from '@troupe/core'
import type { ProviderOptions } from '@troupe/provider-kit'

export type ElevenlabsOptions = ProviderOptions<'speech' | 'transcription'>

export interface ElevenlabsSpeechOptions extends WireOptions {
  /** Such as `mp3_44100_192`, `opus_48000_64` or `wav_24000`. Default `mp3_44100_128`. */
  output_format?: string
  /** `false` keeps the request out of ElevenLabs' logs, on an enterprise plan. */
  enable_logging?: boolean
  optimize_streaming_latency?: number
  language_code?: string
  voice_settings?: {
    stability?: number
    similarity_boost?: number
    style?: number
    speed?: number
    use_speaker_boost?: boolean
  }
  seed?: number
  previous_text?: string
  next_text?: string
}

export interface ElevenlabsTranscriptionOptions extends WireOptions {
  /** `false` keeps the request out of ElevenLabs' logs, on an enterprise plan. */
  enable_logging?: boolean
  num_speakers?: number
  tag_audio_events?: boolean
  no_verbatim?: boolean
  keyterms?: string[]
}

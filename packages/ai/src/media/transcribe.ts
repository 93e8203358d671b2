import type { Attachment } from '@troupe/core'
import type { Runtime } from '../runtime.ts'
import { operate } from './operate.ts'
import type { TranscribeOptions } from './options.ts'
import { readData } from './read-data.ts'
import type { TranscribeResponse } from './responses.ts'

export async function transcribe(
  runtime: Runtime,
  audio: Attachment,
  options: TranscribeOptions = {},
): Promise<TranscribeResponse> {
  // Browsers and user profiles give a locale, such as en-GB, where providers want its language.
  const input = {
    audio,
    language: options.language?.split(/[-_]/)[0]!.toLowerCase() || undefined,
    diarize: options.diarize,
  }
  const variant = options.diarize ? 'diarize' : undefined
  return operate(
    runtime,
    { name: 'transcribe', capability: 'transcription', input, options, variant },
    async ({ request, signal }) => {
      const data = await readData(runtime, audio, signal)
      const { text, segments, language } = await request((ability, call) =>
        ability.transcribe({ ...call, ...input, audio: data }),
      )
      return { text, segments, language }
    },
  )
}

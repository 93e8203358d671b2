import { AiError, type FilePart } from '@troupe/core'
import { embed } from '../operations/embed.ts'
import { image, speak, transcribe } from '../operations/media.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { type Payload, sourceOf } from './payload.ts'

export function runMediaJob(
  runtime: Runtime,
  id: string,
  { kind, input, options, attachments }: Payload,
): Promise<object> {
  const settings = { ...options, parentRunId: id }
  switch (kind) {
    case 'image':
      return image(runtime, input as string, { ...settings, attachments: attachments?.map(sourceOf) })
    case 'speak':
      return speak(runtime, input as string, settings)
    case 'transcribe':
      return transcribe(runtime, sourceOf(input as FilePart), settings)
    case 'embed': {
      const inputs = (input as (string | FilePart)[]).map((each) => (typeof each === 'string' ? each : sourceOf(each)))
      return embed(runtime, inputs, settings)
    }
    default:
      throw new AiError('config', `This worker knows no job of the kind "${kind}". Upgrade @troupe/ai.`)
  }
}

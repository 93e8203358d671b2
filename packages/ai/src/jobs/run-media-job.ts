import { AiError, type FilePart } from '@troupe/core'
import { embed } from '../operations/embed.ts'
import { image, speak, transcribe } from '../operations/media.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { followSignal, untilAborted } from '../support/abort.ts'
import { type Payload, sourceOf } from './payload.ts'

/** `ai.close` waits for it as for a run that nothing remembers, and then interrupts it. */
export async function runMediaJob(
  runtime: Runtime,
  id: string,
  payload: Payload,
  signal: AbortSignal,
): Promise<object> {
  const controller = new AbortController()
  const live = { controller, isSaved: false, runningTools: 0 }
  runtime.shutdown.admit(live)
  const stopFollowing = followSignal(signal, controller)
  try {
    return await untilAborted(controller.signal, () => call(runtime, id, payload, controller.signal))
  } finally {
    stopFollowing()
    runtime.shutdown.dismiss(live)
  }
}

function call(runtime: Runtime, id: string, payload: Payload, signal: AbortSignal): Promise<object> {
  const { kind, input, options, attachments } = payload
  const settings = { ...options, parentRunId: id, signal }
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

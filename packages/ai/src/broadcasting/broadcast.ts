import { AiError, type ChannelEvent, type Json } from '@troupe/core'
import type { AgentResponse } from '../api/response.ts'
import type { RunOptions } from '../api/settings.ts'
import type { AgentInternals, RunInput } from '../loop/scope.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { hiddenEvents } from '../runtime/settings.ts'
import { startLoggedRun } from '../streaming/logged-run.ts'
import { waitForLastEvent } from '../streaming/outbox.ts'
import { errorEvent } from '../support/error-event.ts'
import { isJsonObject } from '../support/json.ts'
import type { TurnStorage } from '../transcript/turn-storage.ts'
import { channelOutbox, checkChannel, publish } from './channel-outbox.ts'

export async function broadcastRun(
  agent: AgentInternals,
  input: RunInput,
  { channel, ...options }: RunOptions & { channel: string },
  storage: TurnStorage | undefined,
): Promise<AgentResponse> {
  checkChannel(agent.runtime, channel)
  const runId = crypto.randomUUID()
  let failure: AiError | undefined
  const outbox = channelOutbox(agent.runtime, {
    channel,
    runId,
    hidden: hiddenEvents(agent.definition, options),
    onFailure: (error) => (failure ??= error),
  })
  const { response } = startLoggedRun(agent, input, options, { runId, storage, emit: (event) => outbox.send(event) })
  await response.catch((error: unknown) => outbox.send(errorEvent(error)))
  await waitForLastEvent(outbox.delivered)
  const result = await response
  if (!failure) return result
  return { ...result, warnings: [...result.warnings, `Not every event was broadcast. ${failure.message}`] }
}

export async function broadcastEvent(runtime: Runtime, channel: string, json: Json): Promise<void> {
  checkChannel(runtime, channel)
  if (!isJsonObject(json) || typeof json['type'] !== 'string') {
    throw new AiError('invalid-request', "An event must be an object with a type, as in { type: 'progress', done: 3 }.")
  }
  await publish(runtime, channel, json as ChannelEvent)
}

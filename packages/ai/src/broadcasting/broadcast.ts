import { AiError, type ChannelEvent, type Json } from '@troupe/core'
import type { AgentInternals } from '../agents/internals.ts'
import type { AgentResponse } from '../agents/response.ts'
import { hiddenEvents, type RunOptions } from '../agents/settings.ts'
import { isJsonObject } from '../json-values.ts'
import type { RunInput } from '../loop/run-agent.ts'
import { startLoggedRun } from '../run-log/logged-run.ts'
import type { Runtime } from '../runtime.ts'
import { errorEvent } from '../streaming/error-event.ts'
import { channelOutbox, checkChannel, publish } from './channel-outbox.ts'
import { briefly } from './patience.ts'

export async function broadcastRun(
  agent: AgentInternals,
  input: RunInput,
  options: RunOptions & { channel: string },
): Promise<AgentResponse> {
  checkChannel(agent.runtime, options?.channel)
  const runId = crypto.randomUUID()
  let failure: AiError | undefined
  const outbox = channelOutbox(agent.runtime, {
    channel: options.channel,
    runId,
    hidden: hiddenEvents(agent.definition, options),
    onFailure: (error) => (failure ??= error),
  })
  const { response } = startLoggedRun(agent, input, options, { runId, emit: (event) => outbox.send(event) })
  await response.catch((error: unknown) => outbox.send(errorEvent(error)))
  await briefly(outbox.delivered)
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

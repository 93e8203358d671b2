import type { RunEvent } from '@troupe/core'
import type { AgentInternals } from '../agents/internals.ts'
import { hiddenEvents, type RunOptions } from '../agents/settings.ts'
import type { Outbox } from '../broadcasting/outbox.ts'
import { keyOf } from '../conversations/store-access.ts'
import { lazy } from '../lazy.ts'
import type { RunInput } from '../loop/run-agent.ts'
import { type RunHooks, type StartedRun, startRun } from '../loop/start-run.ts'
import { errorEvent } from '../streaming/error-event.ts'
import type { logOutbox } from './log-outbox.ts'

const loadLogging = lazy(() => Promise.all([import('./log-outbox.ts'), import('./turn-events.ts')]))

/**
 * Starts a run and, if it is remembered and there is a run log, writes its whole turn to that. `logged` resolves when
 * the log has been given the last event.
 */
export function startLoggedRun(
  agent: AgentInternals,
  input: RunInput,
  options: RunOptions,
  hooks: RunHooks,
): StartedRun & { logged?: Promise<void> } {
  const { runtime, definition } = agent
  const { participant } = options
  if (!runtime.config.runLog || !participant) return startRun(agent, input, options, hooks)
  let earlier: RunEvent[] = []
  let openOutbox: typeof logOutbox
  let outbox: Outbox | undefined

  function log(event: RunEvent): void {
    if (event.type === 'start') {
      const conversation = keyOf({ participant, conversationId: event.conversationId })
      outbox = openOutbox(runtime, { conversation, runId: event.runId, hidden: hiddenEvents(definition, options) })
      for (const each of [event, ...earlier]) outbox.send(each)
      return
    }
    // A rejection is saved before the run reports it.
    const isKnown =
      event.type === 'tool-result' && earlier.some((each) => each.type === event.type && each.id === event.id)
    if (!isKnown) outbox?.send(event)
  }

  const started = startRun(agent, input, options, {
    ...hooks,
    async onOpen(entries) {
      await hooks.onOpen?.(entries)
      const [{ logOutbox }, { turnEvents }] = await loadLogging()
      openOutbox = logOutbox
      earlier = turnEvents(entries)
    },
    emit(event) {
      hooks.emit?.(event)
      log(event)
    },
  })
  const logged = started.response
    .catch((error: unknown) => outbox?.send(errorEvent(error)))
    .then(() => outbox?.delivered)
  return { ...started, logged }
}

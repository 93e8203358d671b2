import { Failovers } from './failovers.ts'
import { type Hooks, type InstrumentOptions, Telemetry } from './telemetry.ts'
import { traceAgents } from './trace-agents.ts'
import { traceJobs } from './trace-jobs.ts'
import { traceOperations } from './trace-operations.ts'

/**
 * Reports all that an instance does as OpenTelemetry spans and metrics. Gives a function that stops it.
 *
 * @example
 * export const ai = createAi({ providers })
 * instrument(ai)
 */
export function instrument(ai: Hooks, options: InstrumentOptions = {}): () => void {
  const telemetry = new Telemetry(options)
  const failovers = new Failovers(telemetry)
  const stops = [
    ai.on('failover', (event) => failovers.onFailover(event)),
    ...traceAgents(ai, telemetry, failovers),
    ...traceOperations(ai, telemetry, failovers),
    ...traceJobs(ai, telemetry),
  ]
  return () => {
    for (const stop of stops) stop()
  }
}

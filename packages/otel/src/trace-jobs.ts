import { context, propagation, ROOT_CONTEXT, type Span, SpanKind, trace } from '@opentelemetry/api'
import type { LifecycleEvents } from '@troupe/ai'
import type { Hooks, Telemetry, Work } from './telemetry.ts'

type Job = LifecycleEvents['queue.started' | 'job.started']

const workOf = (operation: 'send' | 'process', { agent, kind, runId }: Job, more?: Work['details']): Work => ({
  name: `${operation} ${agent ?? kind}`,
  kind: operation === 'send' ? SpanKind.PRODUCER : SpanKind.CONSUMER,
  details: {
    'messaging.system': 'troupe',
    'messaging.operation.name': operation,
    'messaging.operation.type': operation,
    'messaging.destination.name': agent ?? kind,
    'messaging.message.id': runId,
    ...more,
  },
})

/** Carries the trace across the queue, in each job's metadata. Gives the functions that stop it. */
export function traceJobs(ai: Hooks, telemetry: Telemetry): (() => void)[] {
  const sending = new Map<string, Span>()

  function endSending(job: Job & { error?: unknown }): void {
    const span = sending.get(job.runId)
    sending.delete(job.runId)
    if (span && 'error' in job) telemetry.fail(span, job.error)
    span?.end()
  }

  return [
    ai.on('queue.started', (job) => {
      const span = telemetry.start(workOf('send', job))
      sending.set(job.runId, span)
      propagation.inject(trace.setSpan(context.active(), span), job.metadata)
    }),
    ai.on('queue.finished', endSending),
    ai.on('queue.failed', endSending),
    ai.around('job', (job, next) => {
      // Not the active context, which is that of whatever woke the worker.
      const parent = propagation.extract(ROOT_CONTEXT, job.metadata)
      return telemetry.within({ ...workOf('process', job, { 'troupe.job.attempt': job.attempt }), parent }, next)
    }),
    ai.on('job.failed', ({ error, willRetry }) => {
      const span = trace.getActiveSpan()
      if (span) telemetry.fail(span.setAttribute('troupe.job.will_retry', willRetry), error)
    }),
  ]
}

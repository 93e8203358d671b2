import { context, metrics, propagation, trace } from '@opentelemetry/api'
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks'
import { W3CTraceContextPropagator } from '@opentelemetry/core'
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace'
import { onTestFinished } from 'vitest'

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

/** The real SDK, registered until the test ends, or with `global: false` only made. */
export function startSdk({ global = true } = {}) {
  const exporter = new InMemorySpanExporter()
  const reader = new Reader()
  const tracerProvider = new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] })
  const meterProvider = new MeterProvider({ readers: [reader] })
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable())
  propagation.setGlobalPropagator(new W3CTraceContextPropagator())
  if (global) {
    trace.setGlobalTracerProvider(tracerProvider)
    metrics.setGlobalMeterProvider(meterProvider)
  }
  onTestFinished(() => [context, propagation, trace, metrics].forEach((api) => api.disable()))

  const spans = () => exporter.getFinishedSpans()
  /** The names, with each span's children indented beneath it in the order in which they ended. */
  const tree = (parent, indent = '') =>
    spans()
      .filter((span) => span.parentSpanContext?.spanId === parent)
      .flatMap((span) => [indent + span.name, ...tree(span.spanContext().spanId, `${indent}  `)])

  return {
    tracerProvider,
    meterProvider,
    spans,
    tree,
    span: (name) => spans().find((span) => span.name === name),
    inSpan: (name, work) =>
      tracerProvider.getTracer('app').startActiveSpan(name, async (span) => {
        try {
          return await work()
        } finally {
          span.end()
        }
      }),
    /** Each metric's points by its name. */
    measured: async () => {
      const all = (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics)
      return Object.fromEntries(all.map(({ descriptor, dataPoints }) => [descriptor.name, dataPoints]))
    },
  }
}

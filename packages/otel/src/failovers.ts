import { type Attributes, type Span, trace } from '@opentelemetry/api'
import type { LifecycleEvents } from '@troupe/ai'
import type { Telemetry } from './telemetry.ts'

/** One span covers a request with all its attempts, and is named for the model that was asked last. */
export class Failovers {
  readonly #telemetry: Telemetry
  readonly #labels = new WeakMap<Span, Attributes>()

  constructor(telemetry: Telemetry) {
    this.#telemetry = telemetry
  }

  /** From now on `labels` is changed to name the span's current model. */
  follow(span: Span, labels: Attributes): void {
    this.#labels.set(span, labels)
  }

  moveTo(span: Span, target: { provider: string; model: string }): void {
    const labels = this.#labels.get(span)
    if (!labels) return
    Object.assign(labels, this.#telemetry.modelLabels(target))
    span.updateName(`${String(labels['gen_ai.operation.name'])} ${target.model}`.trim())
  }

  onFailover({ from, to, error }: LifecycleEvents['failover']): void {
    const span = trace.getActiveSpan()
    if (!span) return
    span.addEvent('troupe.failover', { 'troupe.from': from, 'troupe.to': to, 'error.type': error.code })
    const [provider = '', ...model] = to.split('/')
    this.moveTo(span, { provider, model: model.join('/') })
  }
}

import type { Meter } from '@opentelemetry/api'

const series = (first: number, factor: number, length: number) =>
  Array.from({ length }, (_, at) => first * factor ** at)

/** The conventions' metrics, with the buckets that they advise. */
export function createInstruments(meter: Meter) {
  const histogram = (name: string, unit: string, explicitBucketBoundaries: number[]) =>
    meter.createHistogram(`gen_ai.${name}`, { unit, advice: { explicitBucketBoundaries } })
  const seconds = (name: string) => histogram(name, 's', series(0.01, 2, 14))
  const tokens = (name: string) => histogram(name, '{token}', series(1, 4, 14))
  const total = (name: string) => meter.createCounter(`gen_ai.client.inference.usage.${name}`, { unit: '{token}' })
  return {
    agentDuration: histogram('invoke_agent.duration', 's', [...series(0.1, 2, 13), 900, 1800, 3600]),
    agentRequests: histogram('invoke_agent.inference_calls', '{inference_call}', series(1, 2, 8)),
    agentToolCalls: histogram('invoke_agent.tool_calls', '{tool_call}', series(1, 2, 8)),
    toolDuration: seconds('execute_tool.duration'),
    inferenceDuration: seconds('client.inference.duration'),
    firstChunk: seconds('client.inference.time_to_first_chunk'),
    inputTokens: tokens('client.inference.operation.input_tokens'),
    outputTokens: tokens('client.inference.operation.output_tokens'),
    totals: {
      inputTokens: total('input_tokens'),
      outputTokens: total('output_tokens'),
      cachedInputTokens: total('cache_read.input_tokens'),
      cacheWriteTokens: total('cache_write.input_tokens'),
      reasoningTokens: total('reasoning.output_tokens'),
    },
    embeddingsDuration: seconds('client.embeddings.duration'),
    embeddingsTokens: tokens('client.embeddings.operation.input_tokens'),
    otherDuration: seconds('client.operation.duration'),
  }
}

export type Instruments = ReturnType<typeof createInstruments>

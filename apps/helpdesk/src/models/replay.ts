import { readFileSync } from 'node:fs'
import type { ModelEvent, Provider } from '@troupe/ai'

export interface Exchange {
  model: string
  recordedOn: string
  /** The events of each reply. */
  replies: ModelEvent[][]
}

export const exchangeFile = new URL('../../sample-exchange.json', import.meta.url)

/** Plays back what a real model once replied to the sample question. It can answer nothing else. */
export function replayProvider(): Provider & { exchange: Exchange } {
  const exchange = JSON.parse(readFileSync(exchangeFile, 'utf8')) as Exchange
  return {
    name: 'replay',
    exchange,
    text: {
      models: { default: exchange.model },
      async *generate({ messages }) {
        yield* exchange.replies[messages.filter((message) => message.role === 'assistant').length] ?? []
      },
    },
  }
}

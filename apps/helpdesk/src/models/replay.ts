import { readFileSync } from 'node:fs'
import { AiError, type ModelEvent, type Provider } from '@troupe/ai'
import { sampleQuestion } from '../helpdesk.ts'

export interface Exchange {
  model: string
  recordedOn: string
  /** The events of each reply. */
  replies: ModelEvent[][]
}

export const exchangeFile = new URL('../../sample-exchange.json', import.meta.url)

const wordsOf = (text: string) => text.toLowerCase().match(/\w+/g)?.join(' ')

export const isSampleQuestion = (text: string) => wordsOf(text) === wordsOf(sampleQuestion)

/** Plays back what a real model once replied to the sample question. It can answer nothing else. */
export function replayProvider(): Provider & { exchange: Exchange } {
  const exchange = JSON.parse(readFileSync(exchangeFile, 'utf8')) as Exchange
  return {
    name: 'replay',
    exchange,
    text: {
      models: { default: exchange.model },
      async *generate({ messages }) {
        const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'))
        if (!turn[0]?.parts.some((part) => part.type === 'text' && isSampleQuestion(part.text))) {
          throw new AiError('unsupported', `No model is running, so only "${sampleQuestion}" can be answered.`)
        }
        yield* exchange.replies[turn.filter((message) => message.role === 'assistant').length] ?? []
      },
    },
  }
}

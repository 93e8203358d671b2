import { AiError, type Limits } from '@troupe/core'
import { createParser } from 'eventsource-parser'

/** Cuts text into the payloads of its events. A blank line must complete whatever is pending. */
export type Framing = (push: (data: string, event?: string) => void, limits: Limits) => (text: string) => void

export const tooLarge = (what: string, limit: 'eventBytes' | 'replyBytes', limits: Limits): AiError =>
  new AiError('too-large', `${what} is larger than ${limits[limit]} bytes. Raise limits.${limit} to allow it.`)

export const eventTooLarge = (limits: Limits): AiError =>
  tooLarge("An event of the provider's stream", 'eventBytes', limits)

export const serverSentEvents: Framing = (push, limits) => {
  const parser = createParser({
    maxBufferSize: limits.eventBytes,
    onEvent: ({ data, event }) => push(data, event),
    onError(error) {
      if (error.type === 'max-buffer-size-exceeded') throw eventTooLarge(limits)
    },
  })
  return (text) => parser.feed(text)
}

export const jsonLines: Framing = (push, limits) => {
  let pending = ''
  return (text) => {
    let start = 0
    for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', start)) {
      push((pending + text.slice(start, end)).trim())
      pending = ''
      start = end + 1
    }
    pending += text.slice(start)
    if (pending.length > limits.eventBytes) throw eventTooLarge(limits)
  }
}

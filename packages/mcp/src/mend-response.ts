import { createParser } from 'eventsource-parser'
import { readMessage } from './read-message.ts'

/** The response with each of its messages passed through `readMessage`, which the official transport has no hook for. */
export async function mendResponse(response: Response): Promise<Response> {
  const type = response.headers.get('content-type') ?? ''
  if (response.status !== 200 || !response.body) return response
  if (/^\s*application\/json/i.test(type)) return new Response(rewritten(await response.text()), response)
  if (!/^\s*text\/event-stream/i.test(type)) return response
  const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(rewriteEvents())
  return new Response(events.pipeThrough(new TextEncoderStream()), response)
}

function rewritten(text: string): string {
  try {
    return JSON.stringify(readMessage(text))
  } catch {
    // The transport reports what is not JSON.
    return text.replaceAll('\n', ' ')
  }
}

function rewriteEvents(): TransformStream<string, string> {
  let output: TransformStreamDefaultController<string>
  const field = (name: string, value: string | undefined) => (value === undefined ? '' : `${name}: ${value}\n`)
  const parser = createParser({
    onEvent: ({ id, event, data }) =>
      output.enqueue(`${field('id', id)}${field('event', event)}${field('data', rewritten(data))}\n`),
    onRetry: (ms) => output.enqueue(field('retry', String(ms))),
  })
  return new TransformStream({
    start: (controller) => void (output = controller),
    transform: (text) => parser.feed(text),
  })
}

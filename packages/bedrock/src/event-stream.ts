import { EventStreamCodec } from '@smithy/core/event-streams'
import { AiError } from '@troupe/core'
import {
  type Call,
  type Connection,
  eventTooLarge,
  isRecord,
  joinBytes,
  parseJson,
  type Reply,
} from '@troupe/provider-kit'
import type { StreamEvent } from './wire.ts'

const utf8 = new TextDecoder()
const codec = new EventStreamCodec(
  (bytes) => utf8.decode(bytes),
  (text) => new TextEncoder().encode(text),
)

/** A frame begins with its own length. */
const lengthBytes = 4

/** The events of AWS's binary stream, in one batch for each network read. */
export function eventStream(api: Connection, call: Call, reply: Reply): AsyncIterable<StreamEvent[]> {
  const batches = readBatches(api, call, reply)
  return {
    [Symbol.asyncIterator]: () => ({
      next: () => batches.next(),
      // A generator would close the socket only after the read that it is waiting for.
      async return() {
        reply.close()
        return { value: undefined, done: true }
      },
    }),
  }
}

// The library's own splitter allocates whatever length a frame claims, so frames are cut here, within the limit.
async function* readBatches(api: Connection, call: Call, reply: Reply): AsyncGenerator<StreamEvent[]> {
  if (/json|^text\//.test(reply.header('content-type') ?? ''))
    throw api.unexpected(call, 'a stream', await reply.json())
  let pieces: Uint8Array[] = []
  let held = 0
  let needed = lengthBytes
  for await (const piece of reply.chunks()) {
    pieces.push(piece)
    if ((held += piece.length) < needed) continue
    let rest = pieces.length === 1 ? piece : joinBytes(pieces)
    const batch: StreamEvent[] = []
    try {
      while ((needed = frameLength(rest, call)) <= rest.length) {
        batch.push(decode(api, call, rest.subarray(0, needed)))
        rest = rest.subarray(needed)
      }
    } finally {
      // What a consumer sees before a failure must not depend on where the network cut the bytes.
      if (batch.length > 0) yield batch
    }
    held = rest.length
    pieces = held > 0 ? [rest] : []
  }
  if (held > 0) throw new AiError('connection', "Bedrock's stream ended in the middle of an event.")
}

function frameLength(bytes: Uint8Array, { limits }: Call): number {
  if (bytes.length < lengthBytes) return lengthBytes
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0)
  if (length > limits.eventBytes) throw eventTooLarge(limits)
  return length
}

function decode(api: Connection, call: Call, frame: Uint8Array): StreamEvent {
  let message: ReturnType<typeof codec.decode>
  try {
    message = codec.decode(frame)
  } catch (cause) {
    throw new AiError('invalid-response', "Bedrock's stream held a damaged event.", { cause, status: 200 })
  }
  const header = (name: string) => message.headers[name]?.value
  const text = utf8.decode(message.body)
  const body = parseJson(text, call.limits.jsonDepth)
  if (header(':message-type') !== 'event') {
    const type = header(':exception-type') ?? header(':error-code')
    throw api.error(call, { message: header(':error-message') ?? text, ...(isRecord(body) && body), type })
  }
  if (!isRecord(body)) throw api.unexpected(call, 'a stream of JSON events', text)
  body.type = header(':event-type')
  return body as StreamEvent
}

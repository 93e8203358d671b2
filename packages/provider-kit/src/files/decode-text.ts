import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { AiError } from '@troupe/core'
import { joinBytes } from '../bytes.ts'
import { type FileLabels, statedCharset } from './media-types.ts'

const sampleBytes = 16_384
/** The sample starts this far before the first byte that is not ASCII. */
const leadBytes = 1024
const hasZeros = 'is binary, UTF-32, or UTF-16 without a byte-order mark'

type Decoder = InstanceType<typeof TextDecoder>

/**
 * A text file's characters, in bounded memory, and the same however its bytes are cut into chunks. The encoding is that
 * of its byte-order mark, the stated one, UTF-8, or the code page that its words are in: the first of these that fits.
 */
export async function* decodeText(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  labels: FileLabels,
): AsyncGenerator<string> {
  const charset = statedCharset(labels)
  const mayPassAscii = !/^(utf-?16|iso-2022)/i.test(charset ?? '')
  let decoder: Decoder | undefined
  let held: Uint8Array = new Uint8Array()

  function textOf(using: Decoder, bytes: Uint8Array, isLast = false): string {
    const text = attempt(using, bytes, isLast)
    if (text === undefined) throw unreadable(labels, `begins as ${using.encoding}, but has bytes that are not`)
    if (text.includes('\0')) throw unreadable(labels, hasZeros)
    return text
  }

  for await (const chunk of chunks) {
    if (decoder) {
      yield textOf(decoder, chunk)
      continue
    }
    held = held.length === 0 ? chunk : joinBytes([held, chunk])
    // ASCII reads the same in all the other encodings, and says nothing about which of them a file has.
    const firstHigh = mayPassAscii ? held.findIndex((byte) => byte > 0x7f) : 0
    const passed = Math.max(0, (firstHigh === -1 ? held.length : firstHigh) - leadBytes)
    if (passed > 0) yield textOf(strict('utf-8'), held.subarray(0, passed))
    held = held.subarray(passed)
    if (held.length < sampleBytes) continue
    decoder = await decoderFor(held.subarray(0, sampleBytes), false, labels)
    yield textOf(decoder, held)
    held = new Uint8Array()
  }
  yield textOf(decoder ?? (await decoderFor(held, true, labels)), held, true)
}

async function decoderFor(sample: Uint8Array, isWhole: boolean, labels: FileLabels): Promise<Decoder> {
  const marked = getBOMEncoding(sample)
  if (marked) return strict(marked)
  const charset = statedCharset(labels)
  if (!charset && sample.includes(0)) throw unreadable(labels, hasZeros)
  if (!charset && attempt(strict('utf-8'), sample, isWhole) !== undefined) return strict('utf-8')

  // This import also teaches the decoder above the East Asian encodings, whose tables are large.
  const { likelyEncodings } = await import('#code-pages')
  const readingIn = (encoding: string) => {
    try {
      return attempt(strict(encoding), sample, isWhole)
    } catch {
      return undefined
    }
  }
  // A server that says "us-ascii" or "utf-8" often says so of every file.
  const stated = charset && !/ascii/i.test(charset) ? [charset] : []
  const fitting = [...stated, 'utf-8'].find((encoding) => readingIn(encoding) !== undefined)
  if (fitting) return strict(fitting)
  if (isMostlyUtf8(sample)) throw unreadable(labels, 'is UTF-8 with damaged characters, or mixes two encodings')

  const likely = likelyEncodings(sample).filter((encoding) => readingIn(encoding) !== undefined)
  const [best] = likely
  if (!best) throw unreadable(labels, 'is not UTF-8, and its encoding could not be told')
  const rival = likely.find((encoding) => readingIn(encoding) !== readingIn(best))
  if (rival) throw unreadable(labels, `is not UTF-8, and has too little text to tell ${best} from ${rival}`)
  return strict(best)
}

const strict = (encoding: string): Decoder => new TextDecoder(encoding, { fatal: true })

function attempt(decoder: Decoder, bytes: Uint8Array, isLast: boolean): string | undefined {
  try {
    return decoder.decode(bytes, { stream: !isLast })
  } catch {
    return undefined
  }
}

/** Read in a code page, such a file would have every good character garbled. */
function isMostlyUtf8(sample: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(sample).match(/\P{ASCII}/gu) ?? []
  return beyondAscii.filter((character) => character === '\uFFFD').length * 2 < beyondAscii.length
}

const unreadable = ({ name = 'attachment' }: FileLabels, problem: string) =>
  new AiError(
    'invalid-request',
    `The file "${name}" ${problem}. If it is text, save it as UTF-8, or state its charset.`,
  )

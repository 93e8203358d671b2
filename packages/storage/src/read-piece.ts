import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { file, ToolError, withFiles } from '@troupe/core'
import { filetypemime } from 'magic-bytes.js'
import { posix } from 'node:path'

interface Reading {
  path: string
  /** In characters, so that a text has the same pieces in every encoding. */
  offset: number
  pieceSize: number
  maxAttachmentBytes: number
}

const headBytes = 4096
const showable = /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/

/** One piece of a text, or an image or PDF as a file. Reads no further than it must. */
export async function readPiece(stream: AsyncIterable<Uint8Array>, reading: Reading) {
  const chunks = withLongHead(stream)
  const head = (await chunks.next()).value ?? new Uint8Array()
  async function* all() {
    yield head
    yield* chunks
  }
  const mediaType = filetypemime(head.subarray(0, headBytes)).find((type) => showable.test(type))
  if (mediaType) return attach(all(), mediaType, reading)
  return cutPiece(decode(all(), getBOMEncoding(head) ?? 'utf-8', reading), reading)
}

/** The first chunk is long enough to tell the format by, however the network cut it. */
async function* withLongHead(stream: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, undefined> {
  let head: Uint8Array | undefined = new Uint8Array()
  for await (const chunk of stream) {
    if (head && head.length < headBytes) {
      head = Buffer.concat([head, chunk])
      continue
    }
    if (head) yield head
    head = undefined
    yield chunk
  }
  if (head) yield head
}

async function attach(chunks: AsyncIterable<Uint8Array>, mediaType: string, { path, maxAttachmentBytes }: Reading) {
  const parts: Uint8Array[] = []
  let size = 0
  for await (const chunk of chunks) {
    size += chunk.length
    if (size > maxAttachmentBytes)
      throw new ToolError(`"${path}" is ${mediaType}, and over the ${maxAttachmentBytes} bytes that can be shown.`)
    parts.push(chunk)
  }
  const attachment = file.fromBytes(Buffer.concat(parts), { mediaType, name: posix.basename(path) })
  return withFiles({ mediaType, size }, [attachment])
}

async function* decode(chunks: AsyncIterable<Uint8Array>, encoding: string, { path }: Reading): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true })
  function textOf(chunk?: Uint8Array): string {
    try {
      const text = decoder.decode(chunk, { stream: chunk !== undefined })
      if (!text.includes('\0')) return text
    } catch {
      // Refused below.
    }
    throw new ToolError(
      `"${path}" is binary, or text that is neither UTF-8 nor UTF-16 with a byte-order mark. If it is text, it must be saved as UTF-8.`,
    )
  }
  for await (const chunk of chunks) yield textOf(chunk)
  yield textOf()
}

async function cutPiece(texts: AsyncIterable<string>, { path, offset, pieceSize }: Reading) {
  let seen = 0
  let piece = ''
  for await (const text of texts) {
    piece += text.slice(Math.max(0, offset - seen))
    seen += text.length
    const endsInPair = piece.codePointAt(pieceSize - 1)! > 0xff_ff
    const length = pieceSize + Number(endsInPair)
    if (piece.length > length) return { text: piece.slice(0, length).toWellFormed(), nextOffset: offset + length }
  }
  if (offset > seen) throw new ToolError(`"${path}" ends at offset ${seen}.`)
  return { text: piece.toWellFormed() }
}

import { AiError, file, ToolError, withFiles } from '@troupe/core'
import { binaryTypeOf, decodeText, headBytes } from '@troupe/provider-kit/files'
import { posix } from 'node:path'

interface Reading {
  path: string
  /** In characters, so that a text has the same pieces in every encoding. */
  offset: number
  pieceSize: number
  maxAttachmentBytes: number
}

const showable =
  /^image\/(png|jpeg|gif|webp)$|^application\/(pdf|msword|vnd\.ms-(excel|powerpoint))$|officedocument|opendocument/

/** One piece of a text, or an image, PDF or Office document as a file. Reads no further than it must. */
export async function readPiece(stream: AsyncIterable<Uint8Array>, reading: Reading) {
  const chunks = withLongHead(stream)
  const head = (await chunks.next()).value ?? new Uint8Array()
  async function* all() {
    yield head
    yield* chunks
  }
  // Without its name, so that the content alone decides what is text.
  if (await binaryTypeOf(head.subarray(0, headBytes), {})) return attach(all(), reading)
  try {
    return await cutPiece(decodeText(all(), { name: reading.path }), reading)
  } catch (cause) {
    throw cause instanceof AiError && cause.code === 'invalid-request' ? new ToolError(cause.message, { cause }) : cause
  }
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

async function attach(chunks: AsyncIterable<Uint8Array>, { path, maxAttachmentBytes }: Reading) {
  const parts: Uint8Array[] = []
  let size = 0
  for await (const chunk of chunks) {
    size += chunk.length
    if (size > maxAttachmentBytes)
      throw new ToolError(`"${path}" is not text, and over the ${maxAttachmentBytes} bytes that can be shown.`)
    parts.push(chunk)
  }
  const [bytes, name] = [Buffer.concat(parts), posix.basename(path)]
  const mediaType = await binaryTypeOf(bytes, { name })
  if (!mediaType || !showable.test(mediaType))
    throw new ToolError(`"${path}" is binary (${mediaType}), and is no image, PDF or Office file that can be shown.`)
  return withFiles({ mediaType, size }, [file.fromBytes(bytes, { mediaType, name })])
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

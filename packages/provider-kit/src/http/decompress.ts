import { pipeline, type Transform } from 'node:stream'
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw, createZstdDecompress } from 'node:zlib'
import type { WireResponse } from './transport.ts'

type Pieces = AsyncIterator<Buffer>

/**
 * A body as it was before any compression. We ask for none, but gateways compress unasked, drop the header that says so,
 * or keep it on a body that they have decoded. So the first bytes have a say too.
 */
export function decompressed(raw: Pieces, header: WireResponse['header']): WireResponse['body'] {
  let pieces: Pieces | undefined

  async function begin() {
    const first = await raw.next()
    const decoder = first.done ? undefined : decoderFor(first.value, header)
    pieces = decoder ? pipeline(rejoined(first.value as Buffer, raw), decoder, () => {})[Symbol.asyncIterator]() : raw
    return decoder ? pieces.next() : first
  }

  return { [Symbol.asyncIterator]: () => ({ next: () => pieces?.next() ?? begin() }) }
}

async function* rejoined(first: Buffer, rest: Pieces) {
  yield first
  yield* { [Symbol.asyncIterator]: () => rest }
}

const plainStart = /^\s*(\{\s*"|\[\s*\{|data:|event:|: \w|<!doctype|<html)/i

function decoderFor(start: Buffer, header: WireResponse['header']): Transform | undefined {
  const declared = header('content-encoding')?.trim().toLowerCase()
  // A stored file may itself be an archive.
  if (!declared && !/json|event-stream/.test(header('content-type') ?? '')) return undefined
  if (start[0] === 0x1f && declared !== 'br') return createGunzip()
  if (start[0] === 0x28 && (start[1] === 0xb5 || declared === 'zstd')) return createZstdDecompress()
  if ((declared !== 'br' && declared !== 'deflate') || plainStart.test(start.toString('latin1', 0, 64)))
    return undefined
  if (declared === 'br') return createBrotliDecompress()
  // Some servers leave out zlib's wrapper, whose first byte ends in 8.
  return start[0]! % 16 === 8 ? createInflate() : createInflateRaw()
}

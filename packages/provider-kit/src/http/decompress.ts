import { pipeline, type Transform } from 'node:stream'
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw, createZstdDecompress } from 'node:zlib'
import type { WireResponse } from './transport.ts'

type Pieces = AsyncIterator<Buffer>

/**
 * A body as it was before any compression. We ask for none, but gateways compress unasked, drop the header that says so,
 * or keep it on a body that they have decoded. So the first bytes have a say too.
 */
export class Decompressed {
  readonly #raw: Pieces
  readonly #response: Pick<WireResponse, 'header'>
  #pieces: Pieces | undefined

  constructor(raw: Pieces, response: Pick<WireResponse, 'header'>) {
    this.#raw = raw
    this.#response = response
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  next(): Promise<IteratorResult<Buffer>> {
    return this.#pieces?.next() ?? this.#begin()
  }

  async #begin(): Promise<IteratorResult<Buffer>> {
    const first = await this.#raw.next()
    const decoder = first.done ? undefined : decoderFor(first.value, this.#response)
    this.#pieces = decoder
      ? pipeline(rejoined(first.value as Buffer, this.#raw), decoder, () => {})[Symbol.asyncIterator]()
      : this.#raw
    return decoder ? this.#pieces.next() : first
  }
}

async function* rejoined(first: Buffer, rest: Pieces) {
  yield first
  yield* { [Symbol.asyncIterator]: () => rest }
}

const plainStart = /^\s*(\{\s*"|\[\s*\{|data:|event:|: \w|<!doctype|<html)/i

function decoderFor(start: Buffer, response: Pick<WireResponse, 'header'>): Transform | undefined {
  const declared = response.header('content-encoding')?.trim().toLowerCase()
  // A stored file may itself be an archive.
  if (!declared && !/json|event-stream/.test(response.header('content-type') ?? '')) return undefined
  if (start[0] === 0x1f && declared !== 'br') return createGunzip()
  if (start[0] === 0x28 && (start[1] === 0xb5 || declared === 'zstd')) return createZstdDecompress()
  if ((declared !== 'br' && declared !== 'deflate') || plainStart.test(start.toString('latin1', 0, 64)))
    return undefined
  if (declared === 'br') return createBrotliDecompress()
  // Some servers leave out zlib's wrapper, whose first byte ends in 8.
  return start[0]! % 16 === 8 ? createInflate() : createInflateRaw()
}

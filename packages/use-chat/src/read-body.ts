import { defaultLimits, nestsDeeper, Refusal } from '@troupe/ai'

/** A page on another site cannot send this content type without the server's leave, so it cannot post as the user. */
export async function readBody(request: Request, maxBytes: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new Refusal('The content type must be application/json.', { status: 415 })
  }
  const checkSize = (bytes: number) => {
    if (bytes > maxBytes) throw new Refusal(`The request is larger than ${maxBytes} bytes.`, { status: 413 })
  }
  checkSize(Number(request.headers.get('content-length')))

  const pieces: Uint8Array<ArrayBuffer>[] = []
  let size = 0
  try {
    for await (const piece of (request.body ?? []) as AsyncIterable<Uint8Array<ArrayBuffer>>) {
      checkSize((size += piece.length))
      pieces.push(piece)
    }
    const text = await new Blob(pieces).text()
    const { jsonDepth } = defaultLimits
    if (nestsDeeper(text, jsonDepth))
      throw new Refusal(`The request nests deeper than ${jsonDepth} levels.`, { status: 413 })
    return JSON.parse(text)
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('The body is not JSON.', { status: 400 })
  }
}

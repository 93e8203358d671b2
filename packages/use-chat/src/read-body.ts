import { defaultLimits, nestsDeeper } from '@troupe/ai'
import { Refusal } from './refusal.ts'

/** A page on another site cannot send this content type without the server's leave, so it cannot post as the user. */
export async function readBody(request: Request, maxBytes: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new Refusal(415, 'The content type must be application/json.')
  }
  const checkSize = (bytes: number) => {
    if (bytes > maxBytes) throw new Refusal(413, `The request is larger than ${maxBytes} bytes.`)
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
    if (nestsDeeper(text, jsonDepth)) throw new Refusal(413, `The request nests deeper than ${jsonDepth} levels.`)
    return JSON.parse(text)
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(400, 'The body is not JSON.')
  }
}

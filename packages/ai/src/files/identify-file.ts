import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { AiError, type FileData } from '@troupe/core'
import { binaryTypeOf, decodeText, fittingName, textTypeOf } from '@troupe/provider-kit/files'
import type { RawFile } from './read-bytes.ts'

export { fittingName }

export interface IdentifiedFile extends FileData {
  /** Set for a text file. */
  text?: string
}

export const unknownMediaType = 'application/octet-stream'

/** A file under its true type and a name that fits it. */
export async function identifyFile({ bytes, ...labels }: RawFile): Promise<IdentifiedFile> {
  const mediaType = await binaryTypeOf(bytes, labels)
  if (mediaType && bytes.length === 0)
    throw new AiError('invalid-request', `The file "${labels.name ?? 'attachment'}" is empty.`)
  // An unknown type may be text in an encoding that cannot be read, which `decodeText` then says.
  if (mediaType && mediaType !== unknownMediaType)
    return { bytes, mediaType, name: fittingName(labels.name, mediaType) }

  let text = ''
  for await (const piece of decodeText([bytes], labels)) text += piece
  return {
    // A provider's file store is told no charset, so it must be given Unicode.
    bytes: getBOMEncoding(bytes) ? bytes : new TextEncoder().encode(text),
    text,
    mediaType: textTypeOf(labels),
    name: labels.name || 'file.txt',
  }
}

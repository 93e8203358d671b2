import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { AiError, type FileData } from '@troupe/core'
import { filetypemime } from 'magic-bytes.js'
import mime from 'mime/lite'
import { charsetIn, type RawFile } from './read-bytes.ts'

export interface IdentifiedFile extends FileData {
  /** Set for a text file. */
  text?: string
}

export const unknownMediaType = 'application/octet-stream'

const aliases: Record<string, string> = {
  'image/jpg': 'image/jpeg',
  'audio/mp3': 'audio/mpeg',
  'audio/x-wav': 'audio/wav',
  'audio/wave': 'audio/wav',
  'audio/vnd.wave': 'audio/wav',
  'audio/x-m4a': 'audio/mp4',
  'audio/m4a': 'audio/mp4',
  'audio/x-flac': 'audio/flac',
}
// Where the first extension that the registry lists is one that providers do not know.
const extensions: Record<string, string> = {
  'audio/mpeg': 'mp3',
  'audio/ogg': 'ogg',
  'audio/webm': 'webm',
  'audio/flac': 'flac',
}

const isTextType = (type: string) => /^text\/|[/+](json|xml|yaml)$/.test(type)
const isPictureOrPdf = (type = '') => /^image\/(?!svg)|^application\/pdf$/.test(type)

function plainType(type: string | null | undefined): string | undefined {
  const essence = type?.split(';')[0]!.trim().toLowerCase()
  return essence && !essence.endsWith('/octet-stream') ? (aliases[essence] ?? essence) : undefined
}

/** The media type that a file's source or name claims. */
export const claimedType = (file: { mediaType?: string; name?: string }) =>
  plainType(file.mediaType) ?? plainType(mime.getType(file.name ?? ''))

/** Content outranks labels: browsers call a CSV file a spreadsheet and `.ts` a video, and people rename PNG to JPEG. */
export function identifyFile(raw: RawFile): IdentifiedFile {
  const { bytes } = raw
  const claimed = claimedType(raw)
  const sniffed = plainType(filetypemime(bytes.subarray(0, 4096))[0])
  const isBinary = sniffed === 'application/pdf' || isPictureOrPdf(claimed) || claimed?.startsWith('audio/')
  const text = isBinary ? undefined : decode(raw)
  if (text !== undefined) {
    return {
      bytes,
      text,
      mediaType: claimed && isTextType(claimed) ? claimed : 'text/plain',
      name: raw.name || 'file.txt',
    }
  }

  const mediaType = (isPictureOrPdf(sniffed) ? sniffed : claimed) ?? sniffed
  if (mediaType && !isTextType(mediaType) && bytes.length > 0)
    return { bytes, mediaType, name: fittingName(raw.name, mediaType) }
  const problem =
    bytes.length === 0
      ? 'is empty'
      : 'is not UTF-8 text, nor UTF-16 with a byte-order mark. Save it as UTF-8, or give its mediaType and charset'
  throw new AiError('invalid-request', `The file "${raw.name ?? 'attachment'}" ${problem}.`)
}

function decode({ bytes, charset, mediaType }: RawFile): string | undefined {
  const encoding = getBOMEncoding(bytes) ?? charsetIn(mediaType) ?? charset ?? 'utf-8'
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
    return text.includes('\0') ? undefined : text
  } catch {
    return undefined
  }
}

/** Some providers read a file's format from its name. */
export function fittingName(given: string | undefined, mediaType: string): string {
  const name = given || 'file'
  const extension = extensions[mediaType] ?? mime.getExtension(mediaType)
  const fits = !extension || name.toLowerCase().endsWith(`.${extension}`) || claimedType({ name }) === mediaType
  return fits ? name : `${name}.${extension}`
}

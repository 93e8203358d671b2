import type { FileData } from '@troupe/core'
import { toBase64 } from '@troupe/provider-kit'

/** Gemini knows each format by one name. */
const aliases = new Map([
  ['audio/x-wav', 'audio/wav'],
  ['audio/wave', 'audio/wav'],
  ['audio/vnd.wave', 'audio/wav'],
  ['audio/x-flac', 'audio/flac'],
  ['audio/x-aac', 'audio/aac'],
  ['audio/x-aiff', 'audio/aiff'],
  ['audio/x-m4a', 'audio/m4a'],
  ['audio/mp4', 'audio/m4a'],
  ['image/jpg', 'image/jpeg'],
])

export function mimeTypeOf(mediaType: string): string {
  const bare = mediaType.replace(/\s*;.*/s, '').toLowerCase()
  return aliases.get(bare) ?? bare
}

export const inlineData = ({ bytes, mediaType }: FileData) => ({
  inlineData: { mimeType: mimeTypeOf(mediaType), data: toBase64(bytes) },
})

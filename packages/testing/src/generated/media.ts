import type { Media } from '@troupe/ai'

const media = (mediaType: string, base64: string) => (): Media => ({
  mediaType,
  bytes: new Uint8Array(Buffer.from(base64, 'base64')),
})

/** One grey pixel. */
export const generatedImage = media(
  'image/png',
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
)

/** A millisecond of silence. */
export const generatedAudio = media(
  'audio/wav',
  'UklGRjQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YRAAAAAAAAAAAAAAAAAAAAAAAAAA',
)

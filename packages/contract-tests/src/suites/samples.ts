import type { FileData } from '@troupe/core'

/** One red pixel. */
export const png: FileData = {
  name: 'pixel.png',
  mediaType: 'image/png',
  bytes: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
    'base64',
  ),
}

export const pdf: FileData = {
  name: 'manual.pdf',
  mediaType: 'application/pdf',
  bytes: Buffer.from(
    [
      '%PDF-1.4',
      '1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj',
      '2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj',
      '3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 72 72]>> endobj',
      'trailer <</Root 1 0 R>>',
      '%%EOF',
    ].join('\n'),
  ),
}

/** 10 ms of a tone: 24 kHz, mono, 16 bit. */
export const pcm = Buffer.from(Int16Array.from({ length: 240 }, (_, at) => 8000 * Math.sin(at / 8)).buffer)

const wavHeader = '5249464604020000' + '57415645666d74201000000001000100c05d000080bb000002001000' + '64617461e0010000'

export const wav: FileData = {
  name: 'tone.wav',
  mediaType: 'audio/wav',
  bytes: Buffer.concat([Buffer.from(wavHeader, 'hex'), pcm]),
}

/** One silent frame. */
export const mp3 = Buffer.concat([Buffer.from('fffb9064', 'hex')], 417)

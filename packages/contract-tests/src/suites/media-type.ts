import type { Media } from '@troupe/core'
import assert from 'node:assert/strict'

export async function assertMediaType({ bytes, mediaType }: Media, kind: 'image' | 'audio'): Promise<void> {
  const { fileTypeFromBuffer } = await import('file-type')
  const found = (await fileTypeFromBuffer(bytes))?.mime.split(';')[0]
  assert.ok(found?.startsWith(`${kind}/`), `The bytes are no ${kind} file that a program could open.`)
  assert.ok(found === mediaType.split(';')[0], `The media type is ${found}, as the bytes show, not ${mediaType}.`)
}

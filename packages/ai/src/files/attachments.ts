import { type Attachment, file, type FileContent, type FileData, type FilePart } from '@troupe/core'
import type { Runtime } from '../runtime/runtime.ts'

// The readers bring tables of media types and encodings, which a run without attachments should not have to load.
export const loadReaders = () => import('./read-attachment.ts')

export async function readAttachments(
  runtime: Runtime,
  attachments: readonly Attachment[],
  signal: AbortSignal,
): Promise<FilePart[]> {
  if (attachments.length === 0) return []
  const { readAttachment } = await loadReaders()
  return Promise.all(attachments.map((attachment) => readAttachment(runtime, attachment, signal)))
}

export type DiskFile = FilePart<Extract<FileContent, { kind: 'disk' }>>

export async function readDiskFile(
  runtime: Runtime,
  { content, name, mediaType }: DiskFile,
  signal: AbortSignal,
): Promise<FilePart> {
  const { readInline } = await loadReaders()
  return readInline(runtime, file.fromDisk(content.path, { disk: content.disk, name, mediaType }), signal)
}

/** A file as providers take it. */
export async function readData(runtime: Runtime, attachment: Attachment, signal: AbortSignal): Promise<FileData> {
  const { readFile, fittingName } = await loadReaders()
  const { bytes, mediaType, name } = await readFile(runtime, attachment, signal)
  // A text file keeps any extension that it has, since `.py` says more than its media type does.
  return { bytes, mediaType, name: /\.[a-z]\w*$/i.test(name) ? name : fittingName(name, mediaType) }
}

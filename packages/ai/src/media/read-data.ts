import type { Attachment, FileData } from '@troupe/core'
import { readFile } from '../files/read-attachment.ts'
import type { Runtime } from '../runtime.ts'

/** A file as providers take it. */
export async function readData(runtime: Runtime, attachment: Attachment, signal: AbortSignal): Promise<FileData> {
  const { bytes, mediaType, name } = await readFile(runtime, attachment, signal)
  return { bytes, mediaType, name }
}

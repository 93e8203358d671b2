import type { Attachment, FileData } from '@troupe/core'
import { fittingName } from '../files/identify-file.ts'
import { readFile } from '../files/read-attachment.ts'
import type { Runtime } from '../runtime.ts'

/** A file as providers take it. */
export async function readData(runtime: Runtime, attachment: Attachment, signal: AbortSignal): Promise<FileData> {
  const { bytes, mediaType, name } = await readFile(runtime, attachment, signal)
  // A text file keeps any extension that it has, since `.py` says more than its media type does.
  return { bytes, mediaType, name: /\.[a-z]\w*$/i.test(name) ? name : fittingName(name, mediaType) }
}

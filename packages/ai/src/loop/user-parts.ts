import { AiError, type FilePart, type UserMessage } from '@troupe/core'
import type { Prompt } from '../agents/middleware.ts'
import { readAttachments } from '../files/attachments.ts'
import type { Run } from './run.ts'

/** A prompt as it is saved, with its attachments read. */
export async function userParts(
  { runtime, signal }: Run,
  { text, attachments }: Prompt,
): Promise<UserMessage['parts']> {
  const files: FilePart[] = await readAttachments(runtime, attachments, signal)
  signal.throwIfAborted()
  if (text.trim()) return [{ type: 'text', text: text.toWellFormed() }, ...files]
  if (files.length === 0) throw new AiError('invalid-request', 'The prompt is empty. Give it a text or an attachment.')
  return files
}

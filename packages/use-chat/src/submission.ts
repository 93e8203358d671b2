import { type Attachment, type Decision, file, type Media, Refusal } from '@troupe/ai'
import { linkedFileId } from './files.ts'
import type { ChatSettings } from './options.ts'
import { isReplyId } from './protocol.ts'

export interface NewPrompt {
  messageId: string
  text: string
  attachments: Attachment[]
}

/** All that is taken from a client's body. */
export type Submission = { conversationId: string } & (
  | { action: 'decide'; decisions: Record<string, Decision> }
  | {
      action: 'send' | 'edit' | 'regenerate'
      messageId: string
      /** The client shows answers of ours, so its conversation must exist already. */
      continues: boolean
      readPrompt(): Promise<NewPrompt>
    }
)

type Fields = Record<string, unknown>

/** The files that a message may name, beside those that it holds. */
export interface FileSources extends Pick<ChatSettings<never>, 'allowFileUrl'> {
  /** One of the conversation's own, as an edited message names them. */
  stored(conversationId: string, fileId: string): Promise<Media>
}

const fieldsOf = (value: unknown) => (typeof value === 'object' && value !== null ? (value as Fields) : {})
const textOr = (value: unknown) => (typeof value === 'string' && value ? value : undefined)
const malformed = (problem: string) => new Refusal(problem, { status: 400 })

function required(name: string, value: unknown): string {
  if (typeof value !== 'string' || !value) throw malformed(`${name} must be a string that is not empty.`)
  return value
}

export function parseSubmission(given: unknown, sources: FileSources): Submission {
  const body = fieldsOf(given)
  const conversationId = required('id', body['id'])
  const trigger = body['trigger'] ?? 'submit-message'
  if (trigger !== 'submit-message' && trigger !== 'regenerate-message') {
    throw malformed('trigger must be submit-message or regenerate-message.')
  }
  const messages = (Array.isArray(body['messages']) ? body['messages'] : [body['message']]).map(fieldsOf)
  const { id, role, parts: givenParts } = messages.at(-1) ?? {}
  if (!Array.isArray(givenParts)) throw malformed('The body needs message or messages, each with parts.')
  const parts = givenParts.map(fieldsOf)

  if (role === 'assistant' && trigger === 'submit-message') {
    return { conversationId, action: 'decide', decisions: decisionsIn(parts) }
  }
  if (role !== 'user') throw malformed("The last message must be the user's.")
  const messageId = required("The message's id", id)
  if (isReplyId(messageId)) throw malformed("The message's id is that of an answer.")
  return {
    conversationId,
    action: trigger === 'regenerate-message' ? 'regenerate' : body['messageId'] === messageId ? 'edit' : 'send',
    messageId,
    continues: messages.some((message) => isReplyId(message['id'])),
    readPrompt: async () => ({
      messageId,
      ...(await contentOf(parts, (part) => attachmentOf(part, conversationId, sources))),
    }),
  }
}

function decisionsIn(parts: Fields[]): Record<string, Decision> {
  const answers = parts.filter((part) => part['state'] === 'approval-responded')
  if (answers.length === 0) throw malformed('The last message is neither a new message nor an answer to an approval.')
  return Object.fromEntries(
    answers.map((part): [string, Decision] => {
      const { id, approved, reason } = fieldsOf(part['approval'])
      if (typeof approved !== 'boolean') throw malformed('approval.approved must be true or false.')
      const why = textOr(reason)?.trim()
      const result = why && `A person rejected this call: ${why}`
      return [required('approval.id', id), approved ? { action: 'approve' } : { action: 'reject', result }]
    }),
  )
}

async function contentOf(
  parts: Fields[],
  read: (part: Fields) => Promise<Attachment>,
): Promise<Omit<NewPrompt, 'messageId'>> {
  const texts: string[] = []
  const attachments: Attachment[] = []
  for (const part of parts) {
    if (part['type'] === 'text' && typeof part['text'] === 'string') texts.push(part['text'])
    else if (part['type'] === 'file') attachments.push(await read(part))
    else throw malformed("A user's message can hold only text and file parts.")
  }
  const text = texts.join('\n\n')
  if (!text.trim() && attachments.length === 0) throw malformed('The message is empty.')
  return { text, attachments }
}

async function attachmentOf(part: Fields, conversationId: string, sources: FileSources): Promise<Attachment> {
  const address = required("A file's url", part['url'])
  const url = URL.parse(address)
  const details = { mediaType: textOr(part['mediaType']), name: textOr(part['filename']) }
  if (url?.protocol === 'data:') {
    const content = await fetch(url).then(
      (response) => response.blob(),
      () => undefined,
    )
    if (!content?.size) throw malformed('A file is empty, or its data: URL is broken.')
    return new File([content], details.name ?? '', { type: details.mediaType ?? content.type })
  }
  const fileId = linkedFileId(address)
  if (fileId) {
    const { bytes, mediaType } = await sources.stored(conversationId, fileId)
    return file.fromBytes(bytes, { mediaType, name: details.name })
  }
  if (url && sources.allowFileUrl?.(url)) return file.fromUrl(url, details)
  throw malformed('A file must come as a data: URL, or from an address that the server allows.')
}

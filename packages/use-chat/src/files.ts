import { type ConversationRef, type Conversations, type Media, Refusal } from '@troupe/ai'
import { ignoring } from './refusal.ts'

/** What a browser shows without running anything in it. All else is sent as a download. */
const isSafeToShow = (mediaType: string) =>
  /^(image\/(png|jpeg|gif|webp|avif)|(audio|video)\/[\w.+-]+)$/.test(mediaType)

export async function readFile(conversations: Conversations, conversation: ConversationRef, fileId: string) {
  const found = await conversations.file({ ...conversation, fileId }).catch(ignoring('invalid-request'))
  if (!found) throw new Refusal('There is no such file.', { status: 404 })
  return found
}

export const fileResponse = ({ bytes, mediaType }: Media): Response =>
  new Response(bytes as Uint8Array<ArrayBuffer>, {
    headers: {
      ...(isSafeToShow(mediaType)
        ? { 'content-type': mediaType }
        : { 'content-type': 'application/octet-stream', 'content-disposition': 'attachment' }),
      'content-security-policy': "sandbox; default-src 'none'",
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    },
  })

/** The id in a link that history gave for a file. */
export const linkedFileId = (url: string) => /^\/(?!\/).*\/files\/([\da-f.]+)$/.exec(url)?.[1]

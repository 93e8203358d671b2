import { AiError, type ModelFile, type ModelMessage, type TextPart } from '@troupe/core'

type Part = ModelMessage['parts'][number]

const isUntyped = (part: Part): part is ModelFile & { content: { kind: 'id' } } =>
  part.type === 'file' && part.content.kind === 'id' && part.mediaType === 'application/octet-stream'

/**
 * The history, with the type of each file that was attached by its id alone, for formats that send an image unlike a
 * document. A file stays as it is if `typeOf` does not know it, or if a key or gateway may not ask.
 */
export async function withFileTypes(
  messages: ModelMessage[],
  typeOf: (id: string) => Promise<string | undefined>,
): Promise<ModelMessage[]> {
  async function typed(part: TextPart | ModelFile) {
    if (!isUntyped(part)) return part
    try {
      return { ...part, mediaType: (await typeOf(part.content.id)) ?? part.mediaType }
    } catch (error) {
      if (error instanceof AiError && !error.retryable) return part
      throw error
    }
  }

  if (!messages.some(({ parts }) => parts.some(isUntyped))) return messages
  return Promise.all(
    messages.map(async (message) =>
      message.role === 'user' ? { ...message, parts: await Promise.all(message.parts.map(typed)) } : message,
    ),
  )
}

import { AiError, type ModelMessage, type TextRequest } from '@troupe/core'
import { type Connection, leftOut, type Warn } from '@troupe/provider-kit'

type Request = TextRequest<object>

const hasImages = (message: ModelMessage) => message.parts.some((part) => part.type === 'file')

/**
 * Ollama ignores images for a model without vision, and refuses `think` for one that cannot. Only the server knows
 * which a model is, so it is asked, once for each model and only for a request that depends on it.
 */
export function fitToModel(api: Connection): (request: Request, warn: Warn) => Promise<Request> {
  const known = new Map<string, string[] | undefined>()

  return async (request, warn) => {
    const { model, messages, reasoning = 'none' } = request
    if (reasoning === 'none' && !messages.some(hasImages)) return request
    if (!known.has(model)) known.set(model, await askCapabilities(api, request))
    const lacks = (capability: string) => known.get(model)?.includes(capability) === false
    const cannotThink = reasoning !== 'none' && lacks('thinking')
    if (cannotThink) warn(leftOut('reasoning', model))
    return {
      ...request,
      reasoning: cannotThink ? undefined : request.reasoning,
      messages: lacks('vision') ? withoutImages(request, warn) : messages,
    }
  }
}

async function askCapabilities(api: Connection, request: Request): Promise<string[] | undefined> {
  try {
    const show = { path: '/api/show', json: { model: request.model } }
    const { capabilities } = await api.json<{ capabilities?: string[] }>(request, show)
    return Array.isArray(capabilities) ? capabilities : undefined
  } catch (error) {
    // A gateway may pass on chats alone. A missing model is another matter.
    if (error instanceof AiError && error.status === 404 && !error.message.includes('ollama pull')) return undefined
    throw error
  }
}

function withoutImages({ model, messages }: Request, warn: Warn): ModelMessage[] {
  if (!messages.some(hasImages)) return messages
  if (messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1).some(hasImages)) {
    throw new AiError('unsupported', `${model} cannot see images. Use a model that has vision.`)
  }
  warn(leftOut('An earlier image', model))
  return messages.map((message) =>
    message.role === 'user' ? { ...message, parts: message.parts.filter((part) => part.type === 'text') } : message,
  )
}

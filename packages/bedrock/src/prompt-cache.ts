import type { TextRequest } from '@troupe/core'
import { breakpointsIn, leaveOutCacheTtl, planBreakpoints, type Warn } from '@troupe/provider-kit'
import { isNova, type ModelTraits } from './model-traits.ts'
import type { ConverseBody, WireMessage } from './wire.ts'

const hasCache = ({ claude, ...traits }: ModelTraits) =>
  claude ? claude.version >= 307 || (claude.version === 305 && claude.tier === 'haiku') : isNova(traits)

/**
 * Marks where the cache ends. A model without a cache refuses the whole request, so one that its name does not show
 * gets marks only with a `ttl`, which is never a default.
 */
export function withCachePoints(
  body: ConverseBody,
  request: TextRequest<object>,
  traits: ModelTraits,
  warn: Warn,
): ConverseBody {
  const { promptCache, providerOptions = {} } = request
  const { claude, kind } = traits
  const isAsked = kind === 'unknown' ? typeof promptCache === 'object' : promptCache && hasCache(traits)
  if (!isAsked || 'messages' in providerOptions) {
    leaveOutCacheTtl(request, warn)
    return body
  }
  const before = [body.toolConfig?.tools, body.system].flatMap((part) => breakpointsIn(part, 'cachePoint'))
  const takesHour = claude ? claude.version >= 405 : kind === 'unknown'
  const { ttl, marksPreamble, marked } = planBreakpoints(request, { takesHour, before }, warn)
  const point = { cachePoint: { type: 'default', ttl } } as const

  // A point is refused after some kinds of document, and by Nova after a tool's result.
  const endOf = ({ content }: WireMessage) =>
    content.findLastIndex((block) => (claude ? !('document' in block) : 'text' in block)) + 1
  const prompts = marked(body.messages.filter((message) => message.role === 'user' && endOf(message) > 0))
  return {
    ...body,
    system: marksPreamble && body.system?.length ? [...body.system, point] : body.system,
    messages: body.messages.map((message) =>
      prompts.includes(message)
        ? { ...message, content: message.content.toSpliced(endOf(message), 0, point) }
        : message,
    ),
  }
}

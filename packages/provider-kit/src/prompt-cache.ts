import type { TextRequest } from '@troupe/core'
import { isRecord } from './json.ts'
import { digest } from './tool-calls.ts'
import { leftOut, type Warn } from './tuning.ts'

type Request = Pick<TextRequest, 'promptCache' | 'model'>
type Ttl = '5m' | '1h'

/** For a model whose cache, if it has one, cannot be told how long to last. */
export function leaveOutCacheTtl({ promptCache, model }: Request, warn: Warn): void {
  if (typeof promptCache === 'object') warn(leftOut('promptCache.ttl', model))
}

/**
 * For a vendor that finds a cache by a key: the same for all requests that begin alike, in any process, and no text of
 * the conversation.
 */
export function promptCacheKey({ promptCache, instructions = '', messages }: TextRequest<object>): string | undefined {
  if (!promptCache) return undefined
  const opening = messages[0]?.parts.map((part) => (part.type === 'text' ? part.text : '')).join('') ?? ''
  return digest(instructions.slice(0, 500) + opening.slice(0, 1500), 11)
}

/** The lifetimes of the breakpoints in a part of a request, which are the objects under the field `name`. */
export function breakpointsIn(value: unknown, name: string): Ttl[] {
  return [value].flat().flatMap((item) => {
    if (!isRecord(item)) return []
    const mark = item[name]
    const own: Ttl[] = isRecord(mark) ? [mark.ttl === '1h' ? '1h' : '5m'] : []
    return own.concat(item.content ? breakpointsIn(item.content, name) : [])
  })
}

export interface BreakpointRules {
  /** Whether the model can keep a cache for an hour. */
  takesHour: boolean
  /** The breakpoints that the application has set on tools and instructions. */
  before?: Ttl[]
  /** One that it has set for the end of the request. */
  atEnd?: Ttl
}

export interface BreakpointPlan {
  /** Absent for five minutes, which is the default everywhere. */
  ttl?: '1h'
  /** Whether to mark the end of the tools and instructions, which all conversations share. */
  marksPreamble: boolean
  /** The messages to mark, among those that are given. */
  marked<Message>(this: void, prompts: Message[]): Message[]
}

const mostBreakpoints = 4

/**
 * Where to put breakpoints for a cache that works as Claude's. One goes on the last message from the user's side, and
 * one on the message before it, where the previous request ended: a cache is sought only 20 blocks back from a
 * breakpoint, and a step with many calls adds more than that.
 *
 * The application's own breakpoints come first. A request takes four, and none may outlast one that comes before it.
 */
export function planBreakpoints(
  { promptCache, model }: Request,
  { takesHour, before = [], atEnd }: BreakpointRules,
  warn: Warn,
): BreakpointPlan {
  const wanted = typeof promptCache === 'object' ? promptCache.ttl : undefined
  const ttl = takesHour && !before.includes('5m') ? (atEnd ?? wanted ?? '5m') : '5m'
  if (wanted && wanted !== ttl) {
    warn(leftOut('promptCache.ttl', model, takesHour ? 'beside the breakpoints in providerOptions' : undefined))
  }
  const spare = mostBreakpoints - before.length - (atEnd ? 1 : 0)
  return {
    ttl: ttl === '1h' ? ttl : undefined,
    marksPreamble: before.length === 0,
    marked: (prompts) =>
      prompts
        .slice(-2)
        .toReversed()
        .slice(atEnd ? 1 : 0)
        .slice(0, Math.max(spare, 0)),
  }
}

import { hash } from 'node:crypto'
import { BadRequest, blocksOf, type MessagesRequest, tokensOf } from './messages-api.ts'

const windowTokens = 200_000
const leastCachedTokens = 1024
const lookBackBlocks = 20
const mostBreakpoints = 4

export interface InputUsage {
  input_tokens: number
  cache_read_input_tokens: number
  cache_creation_input_tokens: number
  cache_creation: { ephemeral_5m_input_tokens: number; ephemeral_1h_input_tokens: number }
}

/** All of a request up to the end of one block. */
interface Prefix {
  key: string
  tokens: number
  /** Set on a breakpoint. */
  ttl?: string
}

function prefixesOf(request: MessagesRequest): Prefix[] {
  // A change of these settings voids the cache of the messages, but not that of the tools and instructions.
  const settings = JSON.stringify([request.tool_choice?.type ?? 'auto', request.thinking])
  const blocks = [
    ...(request.tools ?? []).map((block) => ({ place: 'tools', block })),
    ...blocksOf(request.system).map((block) => ({ place: 'system', block })),
    ...request.messages.flatMap(({ role, content }) =>
      blocksOf(content).map((block) => ({ place: role + settings, block })),
    ),
  ]
  let key = request.model
  let tokens = 0
  return blocks.map(({ place, block: { cache_control, ...block } }, at) => {
    key = hash('sha1', key + place + JSON.stringify(block))
    tokens += tokensOf(block)
    const mark = cache_control ?? (at === blocks.length - 1 ? request.cache_control : undefined)
    return { key, tokens, ttl: mark && (mark.ttl ?? '5m') }
  })
}

/** Anthropic's prompt cache as it is documented, except that nothing expires. Gives a function that counts a request. */
export function promptCache(): (request: MessagesRequest) => InputUsage {
  const written = new Set<string>()

  return (request) => {
    const prefixes = prefixesOf(request)
    const total = prefixes.at(-1)?.tokens ?? 0
    if (total > windowTokens) throw new BadRequest(`prompt is too long: ${total} tokens > ${windowTokens} maximum`)
    const marked = prefixes.filter(({ ttl }) => ttl)
    if (marked.length > mostBreakpoints)
      throw new BadRequest('A maximum of 4 blocks with cache_control may be provided.')
    if (marked.some(({ ttl }, at) => ttl === '1h' && marked[at - 1]?.ttl === '5m'))
      throw new BadRequest("A ttl='1h' cache_control block must not come after a ttl='5m' cache_control block.")

    const inReach = prefixes.filter((_, at) => prefixes.slice(at, at + lookBackBlocks).some(({ ttl }) => ttl))
    const read = inReach.findLast(({ key }) => written.has(key))?.tokens ?? 0
    const kept = marked.filter(({ tokens }) => tokens >= leastCachedTokens)
    for (const { key } of kept) written.add(key)
    const write = Math.max((kept.at(-1)?.tokens ?? 0) - read, 0)
    const hourWrite = Math.max((kept.findLast(({ ttl }) => ttl === '1h')?.tokens ?? 0) - read, 0)
    return {
      input_tokens: total - read - write,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: write,
      cache_creation: { ephemeral_5m_input_tokens: write - hourWrite, ephemeral_1h_input_tokens: hourWrite },
    }
  }
}

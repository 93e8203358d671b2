import { AiError } from '@troupe/core'
import { json, ndjson } from '../../src/index.ts'

export function textReply({ stream, reasoning, pieces, toolCalls, finishReason, usage }) {
  const items = [
    ...(reasoning ? [{ thought: reasoning.text, signature: reasoning.signature }] : []),
    ...pieces.map((text) => ({ text })),
    ...toolCalls.map((call) => ({ call })),
    {
      end: finishReason,
      fresh: usage.inputTokens - usage.cachedInputTokens,
      cached: usage.cachedInputTokens,
      spoken: usage.outputTokens - usage.reasoningTokens,
      pondered: usage.reasoningTokens,
    },
  ]
  return stream ? ndjson(items) : json({ answer: items })
}

export function acmeText({ ask, lines }, has) {
  const unless = (flaw, value) => (has(flaw) ? undefined : value)

  function wirePart(part) {
    if (part.type === 'file') return unless('drops attachments', part.content)
    if (part.type === 'reasoning') return { thought: part.text, ...unless('drops signatures', part.opaque) }
    if (part.type !== 'tool-result') return part
    const output = has('stringifies results badly') ? String(part.output) : part.output
    return { id: has('renames results') ? 'other' : part.callId, output }
  }

  function wireBody(request) {
    if (request.providerTools.length > 0 && !has('drops provider tools')) throw new AiError('unsupported', 'No.')
    const messages = request.messages.map(({ role, parts }) => ({
      role: has('sends all as the user') ? 'user' : role,
      parts: parts.map(wirePart),
    }))
    return {
      stream: request.stream,
      system: unless('drops instructions', request.instructions),
      messages: has('drops history') ? messages.slice(-1) : has('reverses history') ? messages.reverse() : messages,
      tools: request.tools.map((tool) => ({ ...tool, inputSchema: unless('drops tool schemas', tool.inputSchema) })),
      choice: unless('drops toolChoice', request.toolChoice),
      schema: unless('drops the output schema', request.output),
      limit: unless('drops maxTokens', request.maxTokens),
      temperature: has('takes temperature 0 for none')
        ? request.temperature || undefined
        : (request.temperature ?? (has('has a default temperature') ? 1 : undefined)),
      topP: unless('drops topP', request.topP),
      effort: request.reasoning,
    }
  }

  function* eventsOf(item) {
    if (item.text) yield { type: 'text-delta', text: has('trims deltas') ? item.text.trim() : item.text }
    if (item.call) yield { type: 'tool-call', ...item.call, ...(has('makes up call ids') && { id: undefined }) }
    if (item.thought) {
      yield { type: has('shows reasoning as text') ? 'text-delta' : 'reasoning-delta', text: item.thought }
      yield { type: 'reasoning-end', opaque: { signature: item.signature } }
    }
    if (!item.end) return
    const usage = {
      inputTokens: item.fresh + (unless('leaves cached tokens out', item.cached) ?? 0),
      outputTokens: item.spoken + (unless('leaves reasoning tokens out', item.pondered) ?? 0),
      cachedInputTokens: unless('hides cached tokens', item.cached),
      reasoningTokens: item.pondered,
    }
    const last = [
      { type: 'usage', usage },
      { type: 'finish', reason: has('always finishes with stop') ? 'stop' : item.end },
    ]
    yield* has('finishes before usage') ? last.reverse() : last
  }

  async function* generate(request) {
    const body = wireBody(request)
    if (!request.stream) return yield* (await ask('/chat', body, request)).flatMap((item) => [...eventsOf(item)])
    const stream = lines('/chat', body, request)
    let ended = false
    for await (const line of has('buffers the stream') ? await Array.fromAsync(stream) : stream) {
      const item = JSON.parse(line)
      ended ||= 'end' in item
      yield* eventsOf(item)
    }
    if (ended) return
    if (!has('finishes a cut stream')) throw new AiError('connection', 'The stream ended early.')
    yield { type: 'finish', reason: 'stop' }
  }

  return { models: { default: 'chat' }, reads: () => true, generate }
}

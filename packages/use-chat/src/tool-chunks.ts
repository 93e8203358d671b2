import type { Json, PendingApproval, PendingInput, SubAgentOrigin, ToolResult } from '@troupe/ai'
import type { Chunk } from './protocol.ts'

/** The chunks of a turn's tool calls. Any of a call's events may have been kept on the server. */
export class ToolChunks {
  readonly #shown = new Set<string>()
  readonly #open = new Set<string>()
  readonly #denied = new Set<string>()
  /** Requests that are not shown yet, since a replay also has those that were answered long ago. */
  readonly #requests = new Map<string, PendingApproval>()
  #latestRequests: PendingApproval[] = []

  call(id: string, toolName: string, input: Json, { agent, parentCallId }: SubAgentOrigin): Chunk[] {
    if (this.#shown.has(id)) return []
    this.#shown.add(id)
    this.#open.add(id)
    const origin = agent && parentCallId ? { toolMetadata: { agent, parentCallId } } : {}
    return [{ type: 'tool-input-available', toolCallId: id, toolName, input, providerExecuted: true, ...origin }]
  }

  request(request: PendingApproval): Chunk[] {
    this.#requests.set(request.id, request)
    this.#latestRequests.push(request)
    return this.call(request.id, request.tool, request.input, request)
  }

  /** Such a call is left without an output, as it is in the store. */
  awaitAnswer({ id, tool, input, ...origin }: PendingInput): Chunk[] {
    const callId = [...this.#open].find((open) => id === open || id.startsWith(`${open}#`)) ?? id
    const chunks = this.call(callId, tool, input, origin)
    this.#open.delete(callId)
    return chunks
  }

  /** Only the requests that come right before a turn's end still wait for an answer. */
  moveOn(): void {
    this.#latestRequests.length = 0
  }

  decision(id: string, approved: boolean): Chunk[] {
    const request = this.#requests.get(id)
    if (!request) return []
    this.#requests.delete(id)
    if (!approved) this.#denied.add(id)
    return [requestChunk(request), { type: 'tool-approval-response', approvalId: id, approved }]
  }

  result(result: ToolResult & SubAgentOrigin): Chunk[] {
    const { id, name, output, isError, rejected } = result
    const errorText = isError ? (typeof output === 'string' ? output : JSON.stringify(output)) : undefined
    return [...this.call(id, name, null, result), ...this.decision(id, !rejected), this.#end(id, output, errorText)]
  }

  pause(): Chunk[] {
    const waiting = this.#latestRequests.splice(0)
    for (const { id } of waiting) this.#open.delete(id)
    return waiting.map(requestChunk)
  }

  /** Ends the calls that have no result to show. While one is open, a client never sends its approvals, or never stops. */
  close(errorText?: string): Chunk[] {
    return [...this.#open].map((id) => this.#end(id, null, errorText))
  }

  #end(toolCallId: string, output: Json, errorText: string | undefined): Chunk {
    this.#open.delete(toolCallId)
    if (this.#denied.has(toolCallId)) return { type: 'tool-output-denied', toolCallId }
    if (errorText !== undefined) return { type: 'tool-output-error', toolCallId, errorText }
    return { type: 'tool-output-available', toolCallId, output }
  }
}

function requestChunk({ id, reason }: PendingApproval): Chunk {
  return { type: 'tool-approval-request', toolCallId: id, approvalId: id, ...(reason && { reason }) }
}

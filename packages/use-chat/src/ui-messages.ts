import { toBase64 } from '@exodus/bytes/base64.js'
import type { ConversationMessage, FilePart } from '@troupe/ai'
import { ChunkWriter } from './chunk-writer.ts'
import type { ChatAgent } from './options.ts'
import { type ChatMessage, type ChatPart, type Chunk, replyIdOf, type ToolPart } from './protocol.ts'
import { shownEvents, type Turn } from './stored-events.ts'
import { turnsIn } from './turns.ts'

/**
 * Stored messages as `useChat` takes them, without what the agent keeps on the server. Read them with `internal: true`
 * to include sub-agents' calls. A turn whose prompt is not among them is left out.
 */
export function toUIMessages(
  agent: ChatAgent,
  messages: ConversationMessage[],
  options: UIOptions = {},
): ChatMessage[] {
  const { live = true, fileUrl } = options
  return turnsIn(messages).flatMap((turn) => [promptOf(turn, fileUrl), replyOf(agent, turn, live)])
}

export interface UIOptions {
  /** The conversation's. When it is false, a turn that reads `running` has lost its process and is shown as interrupted. */
  live?: boolean
  /** Where your server gives the content of `conversations.file({ fileId })`. Without it, a file is shown by its name. */
  fileUrl?: (fileId: string) => string
}

function promptOf([{ id, parts }]: Turn, fileUrl: UIOptions['fileUrl']): ChatMessage {
  return {
    id,
    role: 'user',
    parts: parts.map((part) => (part.type === 'text' ? { type: 'text', text: part.text } : filePartOf(part, fileUrl))),
  }
}

function filePartOf({ mediaType, name, content }: FilePart, fileUrl: UIOptions['fileUrl']): ChatPart {
  const data = content.kind === 'text' ? toBase64(new TextEncoder().encode(content.text)) : ''
  const url = content.kind === 'stored' && fileUrl ? fileUrl(content.id) : `data:${mediaType};base64,${data}`
  return { type: 'file', mediaType, filename: name, url }
}

function replyOf(agent: ChatAgent, turn: Turn, live: boolean): ChatMessage {
  const writer = new ChunkWriter()
  const message: ChatMessage = { id: replyIdOf(turn[0].id), role: 'assistant', parts: [] }
  for (const event of shownEvents(agent, turn, { live })) for (const chunk of writer.write(event)) apply(chunk, message)
  return message
}

/** Does to a message what the client does with a chunk. */
function apply(chunk: Chunk, message: ChatMessage): void {
  const { parts } = message
  const callOf = (id: string) => parts.findLast((part) => 'toolCallId' in part && part.toolCallId === id) as ToolPart
  if ('messageMetadata' in chunk) message.metadata = chunk.messageMetadata

  switch (chunk.type) {
    case 'start-step':
      parts.push({ type: 'step-start' })
      break
    case 'text-start':
      parts.push({ type: 'text', text: '', state: 'done' })
      break
    case 'reasoning-start':
      parts.push({ type: 'reasoning', id: chunk.id, text: '', state: 'done' })
      break
    case 'text-delta':
    case 'reasoning-delta':
      parts.findLast((part) => 'text' in part)!.text += chunk.delta
      break
    case 'source-url':
    case 'source-document':
      parts.push(chunk)
      break
    case 'tool-input-available': {
      const { toolName, ...call } = chunk
      parts.push({ ...call, type: `tool-${toolName}`, state: 'input-available' })
      break
    }
    case 'tool-approval-request': {
      const approval = { id: chunk.approvalId, ...(chunk.reason && { requestReason: chunk.reason }) }
      Object.assign(callOf(chunk.toolCallId), { state: 'approval-requested', approval })
      break
    }
    case 'tool-approval-response': {
      const call = callOf(chunk.approvalId) as ToolPart & { state: 'approval-requested' }
      Object.assign(call, { state: 'approval-responded', approval: { ...call.approval, approved: chunk.approved } })
      break
    }
    case 'tool-output-available':
    case 'tool-output-error':
    case 'tool-output-denied': {
      const { type, toolCallId, ...outcome } = chunk
      Object.assign(callOf(toolCallId), { state: type.slice('tool-'.length), ...outcome })
    }
  }
}

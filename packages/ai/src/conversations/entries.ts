import {
  AiError,
  type AssistantMessage,
  type ErrorCode,
  type Json,
  type JsonObject,
  type MessageRecord,
  type ToolResultPart,
  type UserMessage,
} from '@troupe/core'
import type { StepReply } from '../agents/middleware.ts'

// These types are the stored format, as docs/stored-format.md describes it. A change that older entries would not
// satisfy needs a new version, and an upgrade in `decodeEntry`.
const formatVersion = 1

export interface Placement {
  seq: number
  turn: number
  id: string
  createdAt: number
  /** Set in a sub-agent's transcript: the call that started it. */
  parentCallId?: string
}

export interface PromptEntry extends Placement, UserMessage {
  agent?: string
  /** Not the user's words, but ours: a request to mend invalid output. */
  repair?: boolean
  /** Why the turn failed. */
  failure?: ErrorCode
}

export interface ReplyEntry
  extends Placement, StepReply, Pick<AssistantMessage, 'role' | 'paused' | 'partial' | 'binding'> {
  /** The step limit allowed nothing after this reply. */
  last?: boolean
}

export interface StoredDecision {
  action: 'approve' | 'reject' | 'edit'
  input?: JsonObject
  result?: Json
  /** The run that applied it, so that a redelivered job knows its own work. */
  runId: string
  /** The last message at that time. */
  afterSeq: number
}

/** One tool call, rewritten as it moves on. Its id is the call's idempotency key. */
export interface CallEntry extends Placement {
  role: 'tool'
  callId: string
  name: string
  state: 'open' | 'awaiting-approval' | 'approved' | 'started' | 'done'
  /** Why it needed approval. */
  reason?: string
  decision?: StoredDecision
  /** Set when it is done. */
  result?: Pick<ToolResultPart, 'output' | 'isError' | 'files'>
  /** It was rejected without a result, here or inside its sub-agent. */
  endsRun?: boolean
}

export type Entry = PromptEntry | ReplyEntry | CallEntry

export function encodeEntry({ seq, turn, id, role, ...body }: Entry): MessageRecord {
  return { seq, turn, id, role, version: formatVersion, body: JSON.stringify(body) }
}

export function decodeEntry({ seq, turn, id, role, version, body }: MessageRecord): Entry {
  if (version > formatVersion) {
    throw new AiError(
      'config',
      `This conversation was stored in format ${version} by a later Troupe. Upgrade @troupe/ai to open it.`,
    )
  }
  return { ...(JSON.parse(body) as object), seq, turn, id, role } as Entry
}

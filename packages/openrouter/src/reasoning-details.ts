import type { Json, JsonObject } from '@troupe/core'
import type { ChatAssistant, ExtraReader, ReplyParts } from '@troupe/openai-compatible'
import type { Emit } from '@troupe/provider-kit'

/** One item of `reasoning_details`. It goes back as it came, with any fields that are not listed here. */
export type ReasoningDetail =
  | { type: 'reasoning.text'; text?: string; signature?: string }
  | { type: 'reasoning.summary'; summary: string }
  | { type: 'reasoning.encrypted'; data: string }

/** Joins the streamed pieces of each item, and keeps the items with the reply. */
export function reasoningDetailsReader(emit: Emit): ExtraReader {
  const details: JsonObject[] = []
  return {
    read(chunk, delta) {
      const pieces = delta?.reasoning_details as JsonObject[] | null | undefined
      if (!pieces?.length) return
      const isStreamed = chunk.choices?.[0]?.delta !== undefined
      for (const piece of pieces) {
        const last = details.at(-1)
        if (isStreamed && last && continues(last, piece)) join(last, piece)
        else details.push({ ...piece })
      }
      if (delta?.reasoning) return
      const text = pieces.map((piece) => (piece.text ?? piece.summary ?? '') as string).join('')
      emit(text ? { type: 'reasoning-delta', text } : { type: 'progress' })
    },
    end() {
      if (details.length > 0) emit({ type: 'opaque', opaque: { reasoning_details: details } })
    },
  }
}

// Encrypted items come whole, and a signature closes an item.
const continues = (item: JsonObject, piece: JsonObject) =>
  piece.type !== 'reasoning.encrypted' &&
  piece.type === item.type &&
  piece.index === item.index &&
  !(item.signature && piece.text)

function join(item: JsonObject, piece: JsonObject) {
  for (const [field, value] of Object.entries(piece) as [string, Json][]) {
    const earlier = item[field]
    const grows = (field === 'text' || field === 'summary') && typeof earlier === 'string' && typeof value === 'string'
    item[field] = grows ? earlier + value : earlier || value
  }
}

export function withReasoningDetails(
  message: ChatAssistant,
  parts: ReplyParts,
): ChatAssistant & { reasoning_details?: ReasoningDetail[] } {
  const details = parts.flatMap((part) => (part.type === 'opaque' ? (part.opaque.reasoning_details ?? []) : []))
  return details.length > 0 ? { ...message, reasoning_details: details as ReasoningDetail[] } : message
}

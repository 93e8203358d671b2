import type { JsonObject, ModelEvent } from '@troupe/core'
import { parseJson } from '@troupe/provider-kit'
import type { CallFragment } from './chat-wire.ts'

interface Call {
  id?: string
  name: string
  input: string
  opaque?: JsonObject
}

/** Puts tool calls together from fragments, in which servers omit or repeat the index, the id and the name. */
export class CallAssembler {
  readonly #calls: Call[] = []
  readonly #byIndex = new Map<number, Call>()
  readonly #maxDepth: number

  constructor(maxDepth: number) {
    this.#maxDepth = maxDepth
  }

  /** `isWhole`: the fragment is a call of its own, whatever its index. */
  add(fragment: CallFragment, isWhole: boolean): void {
    const { index, extra_content } = fragment
    const given = fragment.function?.arguments ?? ''
    const piece: Call = {
      // Mistral's stand-in for a missing id.
      id: fragment.id && fragment.id !== 'null' ? fragment.id : undefined,
      name: fragment.function?.name ?? '',
      input: typeof given === 'string' ? given : JSON.stringify(given),
    }
    const open = isWhole ? undefined : this.#openCall(index, piece.id)
    let call = piece
    if (open && continues(open, piece, this.#maxDepth)) {
      call = open
      call.id ??= piece.id
      call.name ||= piece.name
      call.input += piece.input
    } else this.#calls.push(call)
    if (index != null) this.#byIndex.set(index, call)
    if (extra_content) call.opaque = { extra_content }
  }

  events(): ModelEvent[] {
    return this.#calls.filter(({ name, input }) => name || input).map((call) => ({ type: 'tool-call', ...call }))
  }

  #openCall(index: CallFragment['index'], id: string | undefined): Call | undefined {
    if (index != null) return this.#byIndex.get(index)
    return (id ? this.#calls.findLast((call) => call.id === id) : undefined) ?? this.#calls.at(-1)
  }
}

function continues(open: Call, piece: Call, maxDepth: number): boolean {
  if (!piece.name || !open.name) return true
  if (piece.name !== open.name || (piece.id && open.id && piece.id !== open.id)) return false
  // The name is repeated: in each fragment of one call, or for a second call to the same tool.
  return !(piece.input.trimStart().startsWith('{') && isComplete(open.input, maxDepth))
}

const isComplete = (json: string, maxDepth: number) =>
  json.trimEnd().endsWith('}') && parseJson(json, maxDepth) !== undefined

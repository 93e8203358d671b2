import { AiError, type Json, type JsonObject } from '@troupe/core'
import { checkDepth, isJsonObject, toJson } from '../json-values.ts'
import type { CallEntry } from './entries.ts'

export type Decision =
  | { action: 'approve' }
  /** With a `result`, the model is told it and carries on. Without one, the run ends as `rejected`. */
  | { action: 'reject'; result?: Json }
  /** Approves the call with other input, which is validated like the model's. */
  | { action: 'edit'; input: JsonObject }

/** Safe to take straight from a request body: its shape is checked. */
export interface Decisions {
  /** By the id of a pending call. `true` approves and `false` rejects. */
  decisions?: Record<string, Decision | boolean>
  /** The decision for every other pending call. */
  remaining?: Exclude<Decision, { action: 'edit' }> | boolean
}

const malformed = (problem: string) => new AiError('invalid-request', `${problem} Nothing was decided.`)
export const mismatch = (problem: string) => new AiError('approval-mismatch', `${problem} Nothing was decided.`)

/** A copy in which each decision is an object with nothing but its own fields. */
export function checkDecisions(given: unknown, maxDepth: number): Decisions {
  if (!isJsonObject(given) || (given['decisions'] === undefined && given['remaining'] === undefined)) {
    throw new AiError('invalid-request', 'A prompt must be a string, or an object with decisions or remaining.')
  }
  checkDepth(given, maxDepth)
  const { decisions = {}, remaining } = given
  if (!isJsonObject(decisions)) throw malformed('decisions must be an object whose keys are the ids of pending calls.')
  const rest = remaining === undefined ? undefined : checkDecision('remaining', remaining)
  if (rest?.action === 'edit') throw malformed('remaining cannot be an edit.')
  const checked = Object.entries(decisions).map(([id, decision]) => [
    id,
    checkDecision(`The decision for "${id}"`, decision),
  ])
  return { decisions: Object.fromEntries(checked) as Record<string, Decision>, remaining: rest }
}

function checkDecision(subject: string, given: Json): Decision {
  if (typeof given === 'boolean') return { action: given ? 'approve' : 'reject' }
  const { action, result, input } = isJsonObject(given) ? given : ({} as JsonObject)
  // Running the model's input when a person has supplied other input would do what nobody approved.
  if (action === 'approve' && input == null) return { action }
  if (action === 'reject') return result == null || result === '' ? { action } : { action, result: toJson(result) }
  if (action === 'edit' && isJsonObject(input)) return { action, input: toJson(input) as JsonObject }
  throw malformed(
    `${subject} must be true, false, { action: 'approve' }, { action: 'reject', result } or { action: 'edit', input }.`,
  )
}

/** Spells `remaining` out for the calls that are pending now, so that it cannot fall on any that come later. */
export function pinDecisions(pending: { id: string }[], { decisions, remaining }: Decisions): Decisions {
  if (pending.length === 0) throw mismatch('No call is awaiting approval.')
  return { decisions: { ...Object.fromEntries(pending.map(({ id }) => [id, remaining!])), ...decisions } }
}

/** Pairs each pending call with its checked decision, or throws if they do not match one to one. */
export function matchDecisions(
  pending: CallEntry[],
  { decisions = {}, remaining }: Decisions,
): [CallEntry, Decision][] {
  const byId = new Map(Object.entries(decisions))
  for (const id of byId.keys()) {
    if (!pending.some((call) => call.callId === id))
      throw mismatch(`"${id}" is not awaiting approval: it is unknown, or already decided.`)
  }
  if (pending.length === 0) throw mismatch('No call is awaiting approval.')
  return pending.map((call) => {
    const decision = byId.get(call.callId) ?? remaining
    if (!decision) throw mismatch(`"${call.callId}" (${call.name}) has no decision. Give it one, or pass remaining.`)
    return [call, decision as Decision]
  })
}

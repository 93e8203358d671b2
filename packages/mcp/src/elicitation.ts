import { type CallToolResult, type InputRequiredResult, isInputRequiredResult } from '@modelcontextprotocol/client'
import { askForInput, type Json, type JsonObject, type JsonSchema, ToolError, type ToolScope } from '@troupe/core'
import { isRecord } from '@troupe/provider-kit/json'
import { setTimeout } from 'node:timers/promises'

/** What is added to a call when it is sent again. */
export type Continuation = { inputResponses?: JsonObject; requestState?: string }

type Form = { key: string; message: string; schema: JsonSchema }

/** All that a paused call needs to go on, in any process. The first of `forms` is the one that was asked. */
interface Pause extends Continuation {
  forms: Form[]
}

const mostRounds = 100
const restMs = 250

/**
 * Sends a call until it has a result, or a question for a person. A server may want several forms filled in at once.
 * They are asked one by one, and it hears the answers together.
 */
export async function callUntilAsked(
  send: (continuation: Continuation) => Promise<CallToolResult | InputRequiredResult>,
  outputOf: (result: CallToolResult) => unknown,
  { answer, canPause, signal }: ToolScope,
): Promise<unknown> {
  let pause: Pause = answer ? answered(answer.state as unknown as Pause, answer.output) : { forms: [] }
  for (let rounds = 0; pause.forms.length === 0; rounds++) {
    if (rounds === mostRounds)
      throw new ToolError(`The server put the call off ${mostRounds} times, so it was given up.`)
    // A server may also ask for nothing but to be called again.
    if (rounds > 0) await setTimeout(restMs, null, { signal })
    const { forms: _, ...continuation } = pause
    const result = await send(continuation)
    if (!isInputRequiredResult(result)) return outputOf(result)
    const { inputRequests = {}, requestState } = result
    pause = { forms: Object.entries(inputRequests).map(formOf), ...(requestState !== undefined && { requestState }) }
  }
  const { message, schema } = pause.forms[0]!
  if (canPause) return askForInput({ message, schema, state: pause as unknown as Json })
  throw new ToolError(`The server needs a person's answer to go on, and nobody can be asked in this run: ${message}`)
}

function answered({ forms: [asked, ...forms], inputResponses, ...rest }: Pause, content: Json): Pause {
  return { ...rest, forms, inputResponses: { ...inputResponses, [asked!.key]: { action: 'accept', content } } }
}

function formOf([key, request]: [string, unknown]): Form {
  const { method, params } = isRecord(request) ? request : {}
  const { message, requestedSchema } = isRecord(params) ? params : {}
  if (method === 'elicitation/create' && typeof message === 'string' && isRecord(requestedSchema))
    return { key, message, schema: { ...requestedSchema, type: 'object' } }
  throw new ToolError(`The server cannot go on without something other than a form (${String(method)}).`)
}

import { AiError, hasFiles, type JsonObject, type Tool, ToolError } from '@troupe/core'
import { defaultTimeoutMs, withDeadline } from '../abort.ts'
import { layersOf, throughLayers, type ToolInvocation } from '../agents/middleware.ts'
import type { CallEntry } from '../conversations/entries.ts'
import { loadReaders } from '../files/attachments.ts'
import { toJson } from '../json-values.ts'
import { validate } from '../schemas/validate.ts'
import { type Run, scopeOf } from './run.ts'
import type { Callable } from './toolbox.ts'

type Result = NonNullable<CallEntry['result']>

/** The tool's time ran out, so it may still be at work. */
export class ToolTimeout extends Error {}

/** Reports a call's start, and its end in one way or the other. */
export async function reportCall<T extends Result | undefined>(
  run: Run,
  call: CallEntry,
  input: JsonObject,
  work: () => Promise<T>,
): Promise<T> {
  const { lifecycle } = run.runtime
  const subject = { ...run.ids, call: { id: call.callId, name: call.name, input } }
  lifecycle.emit('tool.started', subject)
  try {
    const result = await work()
    lifecycle.emit('tool.finished', { ...subject, output: result?.output ?? null })
    return result
  } catch (error) {
    lifecycle.emit('tool.failed', { ...subject, error: error instanceof ToolTimeout ? error.cause : error })
    throw error
  }
}

/** Runs `work` inside the run's tool middleware, and at most once, whatever that does. */
export function throughToolMiddleware(
  run: Run,
  invocation: ToolInvocation,
  callable: Callable,
  parsedInput: unknown,
  work: (input: unknown) => unknown,
): unknown {
  const layers = layersOf(run.middleware, 'tool')
  if (layers.length === 0) return work(parsedInput)
  let hasRun = false
  async function innermost({ input }: ToolInvocation): Promise<unknown> {
    if (hasRun)
      throw new AiError(
        'config',
        `Tool middleware called next twice for "${invocation.name}". A call runs at most once.`,
      )
    hasRun = true
    const validation = await validate(callable.input, input)
    if (validation.problem !== undefined)
      throw new ToolError(`The input is not valid, so the tool was not run. ${validation.problem}`)
    invocation.signal.throwIfAborted()
    return work(validation.value)
  }
  const own = { ...invocation, input: structuredClone(invocation.input) }
  return throughLayers(layers, own, innermost, (output) => output)
}

export function executeTool(
  run: Run,
  callable: Callable & { tool: Tool<unknown, unknown, unknown> },
  call: CallEntry,
  input: { raw: JsonObject; parsed: unknown },
): Promise<Result> {
  const { tool, context } = callable
  const { participant, ids } = run
  const limit = { parent: run.signal, ms: tool.timeoutMs ?? defaultTimeoutMs, waitingFor: `the tool "${call.name}"` }
  let toolSignal: AbortSignal | undefined

  return reportCall(run, call, input.raw, async () => {
    try {
      return await withDeadline(limit, async ({ signal }) => {
        toolSignal = signal
        const scope = {
          context,
          signal,
          idempotencyKey: call.id,
          callId: call.callId,
          runId: ids.runId,
          participant,
          conversationId: ids.conversationId,
        }
        const invocation = { ...scopeOf(run), signal, id: call.callId, name: call.name, input: input.raw }
        const returned = await throughToolMiddleware(run, invocation, callable, input.parsed, (parsed) =>
          tool.execute(parsed, scope),
        )
        return await resultOf(run, returned)
      })
    } catch (error) {
      throw toolSignal?.aborted ? new ToolTimeout('The tool was stopped.', { cause: error }) : error
    }
  })
}

export async function resultOf({ runtime, signal }: Run, returned: unknown): Promise<Result> {
  if (!hasFiles(returned)) return { output: toJson(returned) }
  const { readInline } = await loadReaders()
  return {
    output: toJson(returned.output),
    files: await Promise.all(returned.files.map((each) => readInline(runtime, each, signal))),
  }
}

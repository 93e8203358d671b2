import { AiError } from '@troupe/core'
import type { OwnAnswer, Prompt } from '../api/middleware.ts'
import type { AgentResponse } from '../api/response.ts'
import { completeUsage } from '../models/usage.ts'
import { untilAborted } from '../support/abort.ts'
import { middlewareAsModel } from '../support/messages.ts'
import { type Run, type RunInput, scopeOf } from './scope.ts'

/**
 * What surrounds any agent's turn, a sub-agent's too: prompt middleware, and the run's lifecycle events. `inner` runs the
 * turn, with `ownAnswer` standing for the model's reply if there is one, and must end promptly on abort.
 */
export async function throughPromptMiddleware(
  run: Run,
  input: RunInput,
  inner: (prompt: Prompt, ownAnswer?: string) => Promise<AgentResponse>,
): Promise<AgentResponse> {
  const { lifecycle } = run.runtime
  const subject = { ...run.ids, context: run.context }
  const prompt: Prompt = { ...scopeOf(run), text: '', attachments: run.settings.attachments ?? [], ...input }
  const layers = run.middleware.filter((each) => each.prompt !== undefined)
  let turn: Promise<AgentResponse> | undefined

  function begin({ text, attachments }: Prompt, ownAnswer?: string): Promise<AgentResponse> {
    if (turn)
      throw new AiError(
        'config',
        'Prompt middleware called next twice, which would run tools twice. Use retries or step middleware.',
      )
    run.signal.throwIfAborted()
    return (turn = inner({ ...prompt, text, attachments }, ownAnswer))
  }

  async function settle(returned: AgentResponse | OwnAnswer, seen: Prompt): Promise<AgentResponse> {
    const answer = typeof returned === 'string' ? { text: returned } : returned
    if (!answer)
      throw new AiError('config', 'Prompt middleware must return an answer, or the response of next(prompt).')
    if (turn && 'status' in answer) {
      await turn.catch(() => {})
      return answer as AgentResponse
    }
    if (turn) return { ...(await turn.catch(() => standIn(run, answer.text))), ...answer } as AgentResponse
    if (prompt.kind !== 'prompt') {
      throw new AiError(
        'config',
        `Prompt middleware can answer only a new prompt, not ${prompt.kind}. Pass this one to next, or throw.`,
      )
    }
    // A response that was cached has output after its transforms, and text from before them.
    const useOutput = answer.output !== undefined && !('status' in answer)
    return begin(seen, useOutput ? JSON.stringify(answer.output) : (answer.text ?? ''))
  }

  async function through(at: number, seen: Prompt): Promise<AgentResponse> {
    const layer = layers[at]
    return layer
      ? settle(await layer.prompt!(seen, (changed?: Prompt) => through(at + 1, changed ?? seen)), seen)
      : begin(seen)
  }

  lifecycle.emit('run.started', subject)
  try {
    const response = await (layers.length === 0 ? begin(prompt) : untilAborted(run.signal, () => through(0, prompt)))
    lifecycle.emit('run.finished', { ...subject, response })
    return response
  } catch (error) {
    // The run is over only when its turn has been saved.
    await turn?.catch(() => {})
    lifecycle.emit('run.failed', { ...subject, error })
    throw error
  }
}

/** The response when middleware has caught the turn's failure and answers for it. The turn stays `failed`. */
function standIn({ ids, emit, within, warnings }: Run, text = ''): AgentResponse {
  if (text && !within) emit?.({ type: 'text-delta', text })
  return {
    ...middlewareAsModel,
    runId: ids.runId,
    conversationId: ids.conversationId,
    status: 'complete',
    text,
    output: undefined,
    finishReason: 'other',
    steps: [],
    sources: [],
    usage: completeUsage(),
    warnings: [...warnings],
    files: [],
    pendingApprovals: [],
    pendingInputs: [],
    toMessages: () => [],
  }
}

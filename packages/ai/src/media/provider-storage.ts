import { AiError } from '@troupe/core'
import { findProvider } from '../models/resolve-models.ts'
import type { Runtime } from '../runtime.ts'
import { checkText } from './input-checks.ts'
import type { Operation } from './operate.ts'
import type { ProviderRef } from './responses.ts'

const neverConnected: unknown[] = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT']

/** Whether a request surely made nothing, so that repeating it cannot make a second file, store or document. */
export function madeNothing(error: AiError): boolean {
  if (error.code === 'rate-limit') return true
  let cause = error.cause
  while (cause instanceof Error && !('code' in cause)) cause = cause.cause
  return cause instanceof Error && 'code' in cause && neverConnected.includes(cause.code)
}

/** Retries a deletion. What is found missing after a failed attempt was deleted by that attempt. */
export function requestDeletion<C extends 'files' | 'vectorStores'>(
  { request }: Operation<C>,
  attempt: Parameters<Operation<C>['request']>[0],
): Promise<void> {
  let mayHaveHappened = false
  return request(
    async (ability, call) => {
      try {
        await attempt(ability, call)
      } catch (error) {
        if (!(mayHaveHappened && error instanceof AiError && error.status === 404)) throw error
      }
    },
    (error) => {
      mayHaveHappened ||= !madeNothing(error)
      return true
    },
  )
}

/** The id, and the model to ask about it: the provider that the reference names, if it names one. */
export function locate(
  { config }: Runtime,
  reference: ProviderRef,
  model: string | undefined,
): { id: string; model?: string } {
  const { id, provider } =
    typeof reference === 'object' && reference ? reference : { id: reference, provider: undefined }
  checkText('The id', id)
  if (provider && typeof model === 'string' && findProvider(config, model).name !== provider) {
    throw new AiError(
      'invalid-request',
      `"${id}" is held by the provider "${provider}", so "${model}" does not know it.`,
    )
  }
  return { id, model: model ?? provider }
}

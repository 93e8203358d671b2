import { AiError, type Attachment, type ProviderFile } from '@troupe/core'
import type { FileOptions } from '../api/operation-options.ts'
import type { ProviderRef, StoredFile } from '../api/operation-responses.ts'
import { readData } from '../files/attachments.ts'
import { findProvider } from '../models/resolve-models.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { checkText } from '../support/checks.ts'
import { operate, type Operation } from './operate.ts'

const capability = 'files'

const attachable = ({ id, name, mediaType, size }: ProviderFile) => ({ kind: 'id' as const, id, name, mediaType, size })

export async function putFile(runtime: Runtime, file: Attachment, options: FileOptions = {}): Promise<StoredFile> {
  return operate(runtime, { name: 'files.put', capability, input: { file }, options }, async ({ request, signal }) => {
    const data = await readData(runtime, file, signal)
    const put = await request((files, call) => files.put({ ...call, file: data }), madeNothing)
    const { name = data.name, mediaType = data.mediaType, size = data.bytes.length } = put
    return attachable({ id: put.id, name, mediaType, size })
  })
}

export async function getFile(runtime: Runtime, file: ProviderRef, options: FileOptions = {}): Promise<StoredFile> {
  const { id, model } = locate(runtime, file, options.model)
  return operate(
    runtime,
    { name: 'files.get', capability, input: { id }, options: { ...options, model } },
    async ({ request }) => attachable(await request((files, call) => files.get({ ...call, id }))),
  )
}

export async function deleteFile(runtime: Runtime, file: ProviderRef, options: FileOptions = {}): Promise<void> {
  const { id, model } = locate(runtime, file, options.model)
  await operate(
    runtime,
    { name: 'files.delete', capability, input: { id }, options: { ...options, model } },
    (operation) => requestDeletion(operation, (files, call) => files.delete({ ...call, id })),
  )
}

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

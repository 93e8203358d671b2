import type { Attachment, ProviderFile } from '@troupe/core'
import type { Runtime } from '../runtime.ts'
import { operate } from './operate.ts'
import type { FileOptions } from './options.ts'
import { locate, madeNothing, requestDeletion } from './provider-storage.ts'
import { readData } from './read-data.ts'
import type { ProviderRef, StoredFile } from './responses.ts'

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

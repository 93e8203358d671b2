import { AiError, type FileData, type FilesCapability, type ProviderCall, type ProviderFile } from '@troupe/core'
import { type Call, type Connection, mergeOptions } from '@troupe/provider-kit'
import { mimeTypeOf } from './inline-data.ts'
import type { GeminiFileOptions } from './options.ts'
import { fileName } from './resource-names.ts'
import { waitUntil } from './wait-until.ts'

export interface GeminiFile {
  name?: string
  displayName?: string
  mimeType?: string
  sizeBytes?: string
  state?: string
  error?: { message?: string }
}

export function files(api: Connection): FilesCapability<GeminiFileOptions> {
  function described(call: Call, file: GeminiFile): ProviderFile {
    if (typeof file.name !== 'string') throw api.unexpected(call, 'a file', file)
    const size = file.sizeBytes === undefined ? undefined : Number(file.sizeBytes)
    return { id: file.name, name: file.displayName, mediaType: file.mimeType, size }
  }

  return {
    async put(request) {
      const first = await upload(api, request)
      const name = fileName(described(request, first).id)
      const file = await waitUntil(api, request, { name, first, settled: ({ state }) => state !== 'PROCESSING' })
      if (file.state !== 'FAILED') return described(request, file)
      const reason = file.error?.message ?? 'no reason was given'
      throw new AiError('invalid-request', `Gemini could not process ${request.file.name} (${name}): ${reason}`)
    },
    async get(request) {
      return described(request, await api.json(request, { path: `/${fileName(request.id)}`, keepErrorField: true }))
    },
    async delete(request) {
      await (await api.send(request, { method: 'DELETE', path: `/${fileName(request.id)}` })).bytes()
    },
  }
}

async function upload(api: Connection, request: ProviderCall<object> & { file: FileData }): Promise<GeminiFile> {
  const { bytes, mediaType, name } = request.file
  // Uploads have their own root, in front of the API's version.
  const path = `${(await api.urlFor(request)).replace(/(\/v\d\w*)?$/, '/upload$1')}/files`
  const start = await api.send(request, {
    path,
    headers: {
      'x-goog-upload-protocol': 'resumable',
      'x-goog-upload-command': 'start',
      'x-goog-upload-header-content-length': String(bytes.length),
      'x-goog-upload-header-content-type': mimeTypeOf(mediaType),
    },
    json: mergeOptions({ file: { displayName: name } }, request.providerOptions),
  })
  await start.bytes()
  const session = URL.parse(start.header('x-goog-upload-url') ?? '')
  if (!session) throw api.unexpected(request, 'an upload URL', '')
  // Only its query is used, so the file goes to the configured server even when the reply names another.
  const reply = await api.json<{ file?: GeminiFile }>(request, {
    path: path + session.search,
    headers: { 'x-goog-upload-command': 'upload, finalize', 'x-goog-upload-offset': '0' },
    bytes,
  })
  return reply.file ?? {}
}

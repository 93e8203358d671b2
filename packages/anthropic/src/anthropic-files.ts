import type { FilesCapability, ProviderFile, WireOptions } from '@troupe/core'
import { type ApiRequest, type Call, type Connection, pathSegment } from '@troupe/provider-kit'

/** Fields of an upload. */
export interface AnthropicFileOptions extends WireOptions {
  /** From 3,600 to 7,776,000. Without it, the file is kept until it is deleted. */
  expires_in_seconds?: number
}

export interface WireFile {
  id: string
  filename: string
  mime_type: string
  size_bytes: number
}

const pathOf = (id: string) => `/files/${pathSegment(id)}`

export function anthropicFiles(api: Connection): FilesCapability<AnthropicFileOptions> {
  async function describe(call: Call, request: ApiRequest): Promise<ProviderFile> {
    const file = await api.json<WireFile>(call, request)
    if (typeof file.id !== 'string') throw api.unexpected(call, 'a file', file)
    return { id: file.id, name: file.filename, mediaType: file.mime_type, size: file.size_bytes }
  }
  return {
    put(request) {
      // The only text that can be attached later is `text/plain`.
      const { mediaType } = request.file
      const file = { ...request.file, mediaType: mediaType.startsWith('text/') ? 'text/plain' : mediaType }
      return describe(request, { path: '/files', form: { ...request.providerOptions, file } })
    },
    get: async (request) => describe(request, { path: pathOf(request.id) }),
    async delete(request) {
      await api.json(request, { method: 'DELETE', path: pathOf(request.id) })
    },
  }
}

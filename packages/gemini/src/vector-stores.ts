import { AiError, type MetadataValue, type VectorStoreInfo, type VectorStoresCapability } from '@troupe/core'
import { type Call, type Connection, leftOut, mergeOptions } from '@troupe/provider-kit'
import { fileIdKey, maxMetadataEntries } from './file-id-metadata.ts'
import type { GeminiVectorStoreOptions } from './options.ts'
import { documentName, fileName, operationName, storeName } from './resource-names.ts'
import { storedText } from './stored-text.ts'
import { waitUntil } from './wait-until.ts'

export interface FileSearchStore {
  name?: string
  displayName?: string
  activeDocumentsCount?: string
  pendingDocumentsCount?: string
  failedDocumentsCount?: string
}

export interface ImportOperation {
  name?: string
  done?: boolean
  error?: { message?: string }
  response?: { documentName?: string }
}

export const customMetadata = (metadata: Record<string, MetadataValue>) =>
  Object.entries(metadata).map(([key, value]) =>
    typeof value === 'number' ? { key, numericValue: value } : { key, stringValue: storedText(value) },
  )

const settled = ({ done, error, response }: ImportOperation) => Boolean(done || error || response?.documentName)

export function vectorStores(api: Connection): VectorStoresCapability<GeminiVectorStoreOptions> {
  function described(call: Call, store: FileSearchStore): VectorStoreInfo {
    if (typeof store.name !== 'string') throw api.unexpected(call, 'a store', store)
    const fileCounts = {
      completed: Number(store.activeDocumentsCount ?? 0),
      pending: Number(store.pendingDocumentsCount ?? 0),
      failed: Number(store.failedDocumentsCount ?? 0),
    }
    return { id: store.name, name: store.displayName, fileCounts, ready: fileCounts.pending === 0 }
  }

  /** Without `force`, Gemini deletes only what is empty. */
  async function destroy(call: Call, name: string) {
    await (await api.send(call, { method: 'DELETE', path: `/${name}`, query: { force: true } })).bytes()
  }

  return {
    async create(request) {
      const json = mergeOptions({ displayName: request.name }, request.providerOptions)
      const store = described(request, await api.json(request, { path: '/fileSearchStores', json }))
      const ignored = (['description', 'expiresAfterIdleDays'] as const).filter((name) => request[name] !== undefined)
      return { ...store, warnings: ignored.map((name) => leftOut(name, 'Gemini')) }
    },
    get: async (request) => described(request, await api.json(request, { path: `/${storeName(request.storeId)}` })),
    delete: async (request) => destroy(request, storeName(request.storeId)),
    async add(request) {
      const { storeId, fileId, metadata = {} } = request
      const hasRoom = Object.keys(metadata).length < maxMetadataEntries
      const entries = customMetadata(hasRoom ? { ...metadata, [fileIdKey]: fileId } : metadata)
      const body = { fileName: fileName(fileId), customMetadata: entries }
      const first = await api.json<ImportOperation>(request, {
        path: `/${storeName(storeId)}:importFile`,
        json: mergeOptions(body, request.providerOptions),
        keepErrorField: true,
      })
      const name = first.name && operationName(storeId, first.name)
      const operation = name ? await waitUntil(api, request, { name, first, settled }) : first
      if (operation.error) {
        const reason = operation.error.message ?? 'no reason was given'
        throw new AiError('invalid-request', `Gemini could not index ${fileId}: ${reason}`, { status: 200 })
      }
      // An import reports the document's bare id, and an upload its whole name.
      const document = operation.response?.documentName
      if (!document) throw api.unexpected(request, 'the imported document', operation)
      return { documentId: documentName(storeId, document) }
    },
    remove: async (request) => destroy(request, documentName(request.storeId, request.documentId)),
  }
}

import type { MetadataValue, VectorStoreInfo, VectorStoresCapability } from '@troupe/ai'
import { type Assertions, assertionsOf } from './assertions.ts'
import { notFound, type Stored } from './files.ts'
import { type Replies, Script } from './script.ts'
import type { Session } from './session.ts'

interface Created {
  id: string
  name: string
  description?: string
  expiresAfterIdleDays?: number
}

/** What is known of it, which is all of it if it was stored and added during the test. */
interface Document {
  storeId: string
  documentId: string
  fileId?: string
  file?: Stored
  metadata?: Record<string, MetadataValue>
}

/** For a `create` or an `add`, the new id is the one that holds unless the reply gives another. */
export interface VectorStoreCall {
  operation: 'create' | 'get' | 'delete' | 'add' | 'remove'
  storeId: string
  name?: string
  fileId?: string
  documentId?: string
}

type Reply = Partial<VectorStoreInfo & { documentId: string }>
export type VectorStoreReplies = Replies<VectorStoreCall, Reply>

export type VectorStoresFake = Assertions<'Created', Created> &
  Assertions<'Deleted', { id: string }> &
  Assertions<'Added', Document> &
  Assertions<'Removed', Document>

/** A provider's vector stores, in memory. Like a file, a store that it has not seen exists. */
export function fakeVectorStores(session: Session, files: readonly Stored[]) {
  const script = new Script<VectorStoreCall, Reply>(session, 'fake.vectorStores()')
  const created: Created[] = []
  const deleted: { id: string }[] = []
  const added: Document[] = []
  const removed: Document[] = []
  const counts = { stores: 0, documents: 0 }

  async function replyTo(call: VectorStoreCall): Promise<Reply | undefined> {
    const reply = await script.next(call)
    if (deleted.some(({ id }) => id === call.storeId)) throw notFound(call.storeId)
    return reply
  }

  function infoOf(id: string): VectorStoreInfo {
    const completed = added.filter((document) => document.storeId === id && !removed.includes(document)).length
    const name = created.find((store) => store.id === id)?.name
    return { id, name, fileCounts: { completed, pending: 0, failed: 0 }, ready: true }
  }

  const capability: VectorStoresCapability<object> = {
    async create({ name, description, expiresAfterIdleDays }) {
      const storeId = `store_${++counts.stores}`
      const reply = await replyTo({ operation: 'create', storeId, name })
      const id = reply?.id ?? storeId
      created.push({ id, name, description, expiresAfterIdleDays })
      return { ...infoOf(id), ...reply }
    },
    get: async ({ storeId }) => ({ ...infoOf(storeId), ...(await replyTo({ operation: 'get', storeId })) }),
    async delete({ storeId }) {
      await replyTo({ operation: 'delete', storeId })
      deleted.push({ id: storeId })
    },
    async add({ storeId, fileId, metadata }) {
      const proposed = `document_${++counts.documents}`
      const documentId =
        (await replyTo({ operation: 'add', storeId, fileId, documentId: proposed }))?.documentId ?? proposed
      added.push({ storeId, documentId, fileId, file: files.find(({ id }) => id === fileId), metadata })
      return { documentId }
    },
    async remove({ storeId, documentId }) {
      await replyTo({ operation: 'remove', storeId, documentId })
      removed.push(
        added.find((each) => each.storeId === storeId && each.documentId === documentId) ?? { storeId, documentId },
      )
    },
  }

  const subject = { session, label: script.label }
  const texts = ({ documentId, fileId, file }: Document) => [documentId, fileId, file?.name]
  const assertions: VectorStoresFake = {
    ...assertionsOf('Created', { ...subject, calls: created, texts: ({ id, name }) => [id, name] }),
    ...assertionsOf('Deleted', { ...subject, calls: deleted, texts: ({ id }) => [id] }),
    ...assertionsOf('Added', { ...subject, calls: added, texts }),
    ...assertionsOf('Removed', { ...subject, calls: removed, texts }),
  }
  return { script, capability, assertions }
}

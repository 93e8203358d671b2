import { AiError, type FileData, type FilesCapability, type ProviderFile } from '@troupe/ai'
import { type Assertions, assertionsOf } from './assertions.ts'
import { type Replies, Script } from './script.ts'
import type { Session } from './session.ts'

export interface Stored extends FileData {
  id: string
  /** The bytes, read as UTF-8. */
  readonly text: string
}

/** For a `put`, `id` is the one that the file gets unless the reply gives another. */
export interface FileCall {
  operation: 'put' | 'get' | 'delete'
  id: string
  file?: FileData
}

export type FileReplies = Replies<FileCall, Partial<ProviderFile>>
export type FilesFake = Assertions<'Stored', Stored> & Assertions<'Deleted', { id: string }>

export const notFound = (id: string) => new AiError('invalid-request', `"${id}" has been deleted.`, { status: 404 })

/** A provider's files, in memory. An id that it has not seen exists, since the application may hold it from before. */
export function fakeFiles(session: Session) {
  const script = new Script<FileCall, Partial<ProviderFile>>(session, 'fake.files()')
  const stored: Stored[] = []
  const deleted: { id: string }[] = []
  const known = new Map<string, ProviderFile | 'deleted'>()
  let count = 0

  async function find(operation: 'get' | 'delete', id: string): Promise<ProviderFile> {
    const reply = await script.next({ operation, id })
    const file = known.get(id)
    if (file === 'deleted') throw notFound(id)
    return { id, name: 'fake.txt', mediaType: 'text/plain', size: 1, ...file, ...reply }
  }

  const capability: FilesCapability<object> = {
    async put({ file }) {
      const { name, mediaType, bytes } = file
      const id = `file_${++count}`
      const put = { id, name, mediaType, size: bytes.length, ...(await script.next({ operation: 'put', id, file })) }
      known.set(put.id, put)
      stored.push({
        ...file,
        id: put.id,
        get text() {
          return new TextDecoder().decode(bytes)
        },
      })
      return put
    },
    get: ({ id }) => find('get', id),
    async delete({ id }) {
      await find('delete', id)
      known.set(id, 'deleted')
      deleted.push({ id })
    },
  }

  const subject = { session, label: script.label }
  const assertions: FilesFake = {
    ...assertionsOf('Stored', { ...subject, calls: stored, texts: ({ id, name }) => [id, name] }),
    ...assertionsOf('Deleted', { ...subject, calls: deleted, texts: ({ id }) => [id] }),
  }
  return { script, capability, assertions, stored }
}

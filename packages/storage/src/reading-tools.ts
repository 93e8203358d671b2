import type { Tool } from '@troupe/core'
import { addAbortSignal } from 'node:stream'
import type { Area } from './area.ts'
import { fileTool, pathField } from './file-tool.ts'
import { listFolder } from './list-folder.ts'

export interface Limits {
  /** Entries in one page of a listing. Default 100. */
  pageSize: number
  /** Characters in one piece of a text. Default 20,000. */
  pieceSize: number
  /** The largest image or PDF that the model is shown. Default 3,500,000. */
  maxAttachmentBytes: number
  /** How long a private file's URL works. Default 1,800. */
  urlSeconds: number
}

export const readingTools = (area: Area, limits: Limits): Tool[] => [
  fileTool<{ path?: string; cursor?: string }>({
    name: 'list_files',
    description: 'List the files and folders in one folder of the storage. If there is a nextCursor, there are more.',
    fields: {
      path: { type: 'string', description: 'The folder. Leave it out for the top one.' },
      cursor: { type: 'string', description: 'The nextCursor of the page before.' },
    },
    required: [],
    idempotent: true,
    execute: async ({ path = '', cursor }) =>
      listFolder(area, { folder: await area.keyOf(path), cursor: cursor || undefined, size: limits.pageSize }),
  }),

  fileTool<{ path: string; offset?: number }>({
    name: 'read_file',
    description: 'Read a text file, or look at an image or PDF. If there is a nextOffset, the text goes on.',
    fields: {
      path: pathField,
      offset: { type: 'integer', minimum: 0, description: 'The nextOffset of the piece before.' },
    },
    required: ['path'],
    idempotent: true,
    async execute({ path, offset = 0 }, { signal }) {
      const { readPiece } = await import('./read-piece.ts')
      const stream = await area.disk.getStream(await area.existingKeyOf(path))
      try {
        return await readPiece(addAbortSignal(signal, stream), { ...limits, path, offset })
      } finally {
        stream.destroy()
      }
    },
  }),

  fileTool<{ path: string }>({
    name: 'inspect_file',
    description: "Get a file's size in bytes, media type, time of last change and visibility.",
    fields: { path: pathField },
    required: ['path'],
    idempotent: true,
    async execute({ path }) {
      const file = area.disk.file(await area.existingKeyOf(path))
      const [{ contentLength, contentType, lastModified }, visibility] = await Promise.all([
        file.getMetaData(),
        file.getVisibility(),
      ])
      return { size: contentLength, mediaType: contentType, lastModified: lastModified.toISOString(), visibility }
    },
  }),

  fileTool<{ path: string }>({
    name: 'get_file_url',
    description: 'Get a URL from which a person can download a file.',
    fields: { path: pathField },
    required: ['path'],
    idempotent: true,
    async execute({ path }) {
      const file = area.disk.file(await area.existingKeyOf(path))
      if ((await file.getVisibility()) === 'public') return { url: await file.getUrl() }
      return { url: await file.getSignedUrl({ expiresIn: limits.urlSeconds }), expiresInSeconds: limits.urlSeconds }
    },
  }),
]

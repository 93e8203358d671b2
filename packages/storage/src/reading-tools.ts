import { type Tool, ToolError } from '@troupe/core'
import { addAbortSignal } from 'node:stream'
import { type Area, otherSpellings } from './area.ts'
import { fileTool, pathField } from './file-tool.ts'
import { listFolder } from './list-folder.ts'

export interface Limits {
  /** Entries in one page of a listing. Default 100. */
  pageSize: number
  /** Characters in one piece of a text. Default 20,000. */
  pieceSize: number
  /** The largest image, PDF or Office file that the model is shown. Default 3,500,000. */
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
    async execute({ path = '', cursor }) {
      const list = async (spelling: string) =>
        listFolder(area, { folder: await area.keyOf(spelling), cursor: cursor || undefined, size: limits.pageSize })
      let page = await list(path)
      for (const spelling of otherSpellings(path))
        if (page.files.length + page.folders.length === 0 && !page.note) page = await list(spelling)
      return page
    },
  }),

  fileTool<{ path: string; offset?: number }>({
    name: 'read_file',
    description:
      'Read a text file, or look at an image, a PDF or an Office file. If there is a nextOffset, the text goes on.',
    fields: {
      path: pathField,
      offset: { type: 'integer', minimum: 0, description: 'The nextOffset of the piece before.' },
    },
    required: ['path'],
    idempotent: true,
    async execute({ path, offset = 0 }, { signal }) {
      const { readPiece } = await import('./read-piece.ts')
      const stream = await area.driver.getStream(await area.existingKeyOf(path))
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
      const key = await area.existingKeyOf(path)
      const [{ contentLength, contentType, lastModified }, visibility] = await Promise.all([
        area.driver.getMetaData(key),
        area.driver.getVisibility(key),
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
      const key = await area.existingKeyOf(path)
      const isPublic = (await area.driver.getVisibility(key)) === 'public'
      try {
        if (isPublic) return { url: await publicUrl(area, key) }
        const url = await area.driver.getSignedUrl(key, { expiresIn: limits.urlSeconds })
        return { url, expiresInSeconds: limits.urlSeconds }
      } catch (cause) {
        throw new ToolError('This storage cannot give a URL for that file.', { cause })
      }
    },
  }),
]

/** Some drivers escape a key, and others paste it into the URL, where "#", "?" and "%" mean something else. */
async function publicUrl({ driver }: Area, key: string): Promise<string> {
  const url = await driver.getUrl(key)
  const escaped = key.split('/').map(encodeURIComponent).join('/')
  const isEscaped = url.includes(escaped) || url.includes(encodeURIComponent(key))
  return isEscaped || !/[#?%&+:]/.test(key) ? url : driver.getUrl(escaped)
}

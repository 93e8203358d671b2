import { ToolError } from '@troupe/core'
import { KeyNormalizer } from 'flydrive'
import { readdir, stat } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { type Area, nameRule } from './area.ts'

/** `undefined` stands for what the tools could not open. */
type Entry = { key: string; isFile: boolean } | undefined

interface Page {
  entries: Entry[]
  nextCursor?: string
}

interface PageRequest {
  folder: string
  cursor?: string
  size: number
}

export async function listFolder(area: Area, request: PageRequest) {
  const { entries, nextCursor } = await (area.localRoot
    ? localPage(area, area.localRoot, request)
    : remotePage(area, request))
  const shown = entries.filter((entry) => entry !== undefined)
  const hidden = entries.length - shown.length
  return {
    folders: shown.filter(({ isFile }) => !isFile).map(({ key }) => area.pathOf(key)),
    files: shown.filter(({ isFile }) => isFile).map(({ key }) => area.pathOf(key)),
    nextCursor,
    note:
      hidden > 0
        ? `${hidden} more cannot be opened, being links to the outside or oddly named. ${nameRule}`
        : undefined,
  }
}

// flydrive's local listing has no pages, calls every link a folder, and stops at the first name that it refuses.
async function localPage(area: Area, root: string, { folder, cursor = '', size }: PageRequest): Promise<Page> {
  const all = await readdir(join(root, folder)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    throw error
  })
  const remaining = all.filter((name) => name > cursor).toSorted()
  const names = remaining.slice(0, size)

  async function entryOf(name: string): Promise<Entry> {
    const key = posix.join(folder, name)
    if (!area.canName(key) || !(await area.holds(key))) return undefined
    const found = await stat(join(root, key)).catch(() => undefined)
    return found && { key, isFile: !found.isDirectory() }
  }
  return {
    entries: await Promise.all(names.map(entryOf)),
    nextCursor: remaining.length > size ? names.at(-1) : undefined,
  }
}

async function remotePage(area: Area, { folder, cursor, size }: PageRequest): Promise<Page> {
  const options = { recursive: false, paginationToken: cursor, maxResults: size }
  const { objects, paginationToken } = await area.driver.listAll(folder || '/', options).catch((error: unknown) => {
    const isBadCursor = cursor && (error as Error).name === 'InvalidArgument'
    throw isBadCursor ? new ToolError('The cursor is not valid. List again without one.') : error
  })
  const entries = withTrueKeys(objects)
    .map((object) => ({ key: object.isFile ? object.key : object.prefix, isFile: object.isFile }))
    // Consoles mark a folder with an empty object of the same name.
    .filter(({ key }) => key !== `${folder}/`)
    .map((entry) => (area.canName(entry.key) ? entry : undefined))
  return { entries, nextCursor: paginationToken || undefined }
}

/**
 * A driver's listing rewrites each key as it is read, and gives up the page at the first that is not plain ASCII.
 * flydrive has no setting for that. Reading is synchronous, so no other code sees the rule lifted.
 */
function withTrueKeys<Item>(objects: Iterable<Item>): Item[] {
  const rule = Object.getOwnPropertyDescriptor(KeyNormalizer.prototype, 'normalize')!
  KeyNormalizer.prototype.normalize = (key) => key
  try {
    return [...objects]
  } finally {
    Object.defineProperty(KeyNormalizer.prototype, 'normalize', rule)
  }
}

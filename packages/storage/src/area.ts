import { AiError, ToolError } from '@troupe/core'
import type { Disk } from 'flydrive'
import { lstat, realpath } from 'node:fs/promises'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

export const nameRule = 'Names can hold A-Z, digits, single spaces, "-", "_", "!" and inner dots.'

/** The part of a disk that the tools may reach. */
export class Area {
  readonly disk: Disk
  /** Set for a disk on this machine. */
  readonly localRoot: string | undefined
  readonly #prefix: string

  constructor(disk: Disk, prefix: string) {
    this.disk = disk
    const { location } = (disk.driver as { options?: { location?: string | URL } }).options ?? {}
    this.localRoot =
      location === undefined ? undefined : resolve(location instanceof URL ? fileURLToPath(location) : location)
    this.#prefix = typeof prefix === 'string' ? tidy(prefix) : '..'
    if (this.#prefix && !this.canName(this.#prefix))
      throw new AiError('config', `The prefix ${JSON.stringify(prefix)} is not a folder inside the disk. ${nameRule}`)
  }

  /** flydrive rewrites some keys, and a check of one name says nothing about another. */
  canName(key: string): boolean {
    if (/(^|\/)[.\s]+(\/|$)|\p{Cc}/u.test(key)) return false
    try {
      return this.disk.file(key).key === key
    } catch {
      return false
    }
  }

  /** The disk's key for a path that a model gave; empty for the top of a disk without a prefix. */
  async keyOf(path: string): Promise<string> {
    const leaves = () => new ToolError(`"${path}" is outside the storage. Give a relative path, such as notes/a.txt.`)
    if (/^(\/.|[A-Za-z]:)|(^|[/\\])\.\.([/\\]|$)/.test(path)) throw leaves()
    const key = tidy(`${this.#prefix}/${path}`)
    if (key && !this.canName(key)) throw new ToolError(`"${path}" cannot be a path here. ${nameRule}`)
    if (!(await this.holds(key))) throw leaves()
    return key
  }

  async fileKeyOf(path: string): Promise<string> {
    const key = await this.keyOf(path)
    if (key === this.#prefix || path.endsWith('/'))
      throw new ToolError(`"${path}" is a folder. Give the path of a file.`)
    return key
  }

  async existingKeyOf(path: string): Promise<string> {
    const key = await this.fileKeyOf(path)
    if (await this.disk.exists(key)) return key
    throw new ToolError(`There is no file "${path}". List its folder to see what there is.`)
  }

  pathOf(key: string): string {
    return this.#prefix ? key.slice(this.#prefix.length + 1) : key
  }

  /** Whether the key is still inside once its symbolic links are followed. */
  async holds(key: string): Promise<boolean> {
    if (this.localRoot === undefined) return true
    const root = await realPlace(this.localRoot)
    const place = await realPlace(join(this.localRoot, key))
    return root !== undefined && place !== undefined && join(place, sep).startsWith(join(root, this.#prefix, sep))
  }
}

const tidy = (path: string) =>
  path
    .split('/')
    .filter((segment) => segment !== '' && segment !== '.')
    .join('/')

/** Where a path is, or would be made. Nowhere for a broken link, since a write would follow it. */
async function realPlace(path: string): Promise<string | undefined> {
  try {
    return await realpath(path)
  } catch {
    if (dirname(path) === path || (await lstat(path).catch(() => undefined))) return undefined
    const parent = await realPlace(dirname(path))
    return parent && join(parent, basename(path))
  }
}

import { existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fromEnvironment } from '@troupe/provider-kit'

export const expandPath = (path: string): string => resolve(path.replace(/^~(?=$|[\\/])/, () => homedir()))

export function cacheFolder(given: string | undefined): string {
  if (given?.trim()) return expandPath(given.trim())
  return resolve(fromEnvironment('XDG_CACHE_HOME') ?? join(homedir(), '.cache'), 'troupe', 'models')
}

/**
 * Makes `folder` unless it is there, one process at a time. `build` gets a scratch folder, which outlives a failure
 * so that the next attempt can carry on, and gives the folder in it that holds the finished model.
 */
export async function buildOnce(
  folder: string,
  build: (scratch: string) => Promise<string>,
  signal: AbortSignal,
): Promise<void> {
  if (existsSync(folder)) return
  await mkdir(join(folder, '..'), { recursive: true })
  const release = await acquire(folder, signal)
  try {
    if (existsSync(folder)) return
    const scratch = `${folder}.partial`
    await rename(await build(scratch), folder)
    await rm(scratch, { recursive: true, force: true })
  } finally {
    await release().catch(() => {})
  }
}

async function acquire(folder: string, signal: AbortSignal): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile')
  for (;;) {
    try {
      // A laptop that sleeps loses its lock. The default answer to that is an uncaught exception.
      return await lock(folder, { realpath: false, stale: 30_000, onCompromised: () => {} })
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error
      await sleep(250, undefined, { signal })
    }
  }
}

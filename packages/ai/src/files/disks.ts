import { AiError, type Disk } from '@troupe/core'
import type { AiConfig } from '../api/config.ts'

/** The disk of that name; without a name, the only one or the one called `default`. */
export function findDisk({ disks = {} }: AiConfig, wanted?: string): { name: string; disk: Disk } {
  const names = Object.keys(disks)
  const name = wanted ?? (names.length === 1 ? names[0]! : 'default')
  if (names.includes(name)) return { name, disk: disks[name]! }
  throw new AiError(
    'config',
    names.length === 0
      ? 'No disk is set up. Install flydrive and pass createAi({ disks: { files: new Disk(…) } }).'
      : `${wanted ? `There is no disk "${wanted}"` : 'Say which disk to use'}; createAi has: ${names.join(', ')}.`,
  )
}

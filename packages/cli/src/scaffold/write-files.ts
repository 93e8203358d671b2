import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { confirm } from '@clack/prompts'
import { Option } from '@commander-js/extra-typings'
import { answerTo, isInteractive } from '../ask.ts'
import { Exit } from '../exit.ts'

export const forceOption = new Option('-f, --force', 'overwrite files that exist')

/** Writes all the files, or none if one of them would be overwritten without consent. */
export async function writeFiles(files: Record<string, string>, force: boolean | undefined): Promise<void> {
  const changed = Object.keys(files).filter((path) => !existsSync(path) || readFileSync(path, 'utf8') !== files[path])
  const existing = changed.filter((path) => existsSync(path))
  if (existing.length > 0 && !force) {
    const list = existing.join(', ')
    const agreed = isInteractive() && (await answerTo(confirm({ message: `Overwrite ${list}?`, initialValue: false })))
    if (!agreed) throw new Exit('failed', `Nothing was written. To overwrite ${list}, add --force.`)
  }
  for (const path of changed) {
    const exists = existing.includes(path)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, files[path]!, { flag: exists ? 'w' : 'wx' })
    console.log(`${exists ? 'Overwrote' : 'Created'} ${path}`)
  }
  if (changed.length === 0) console.log(`Up to date: ${Object.keys(files).join(', ')}`)
}

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** Gives a function that runs the help desk's command, each time on the same new database. */
export function terminal(environment = {}, entry = '../src/terminal/main.ts') {
  const main = join(import.meta.dirname, entry)
  const folder = mkdtempSync(join(tmpdir(), 'helpdesk-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const env = {
    ...process.env,
    NO_COLOR: '1',
    HELPDESK_MODEL: '',
    HELPDESK_DATABASE: join(folder, 'shop.sqlite'),
    ...environment,
  }

  return async (args, typed = '') => {
    const child = spawn(process.execPath, ['--conditions=@troupe/source', main, ...args], { env })
    child.stdin.end(typed)
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
    return { stdout, stderr, code }
  }
}

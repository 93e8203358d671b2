import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { sqliteConfig } from './databases.ts'
import { migrated } from './every-database.ts'

test('two processes that start and renew 500 runs each on one SQLite file keep their event loops turning', async () => {
  const config = sqliteConfig()
  const { options } = await migrated(config)
  const script = [
    '--conditions=@troupe/source',
    `${import.meta.dirname}/streams.ts`,
    JSON.stringify({ config, options }),
  ]
  const children = [1, 2].map(() => promisify(execFile)(process.execPath, script))
  await Promise.all(children.map(({ child }) => once(child.stderr, 'data')))
  for (const { child } of children) child.stdin.end()
  for (const { stdout } of await Promise.all(children)) {
    const { outcomes, mostInARow } = JSON.parse(stdout)
    expect(outcomes).toEqual(['written'])
    expect(mostInARow).toBeLessThan(20)
  }
})

import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import knex from 'knex'
import { onTestFinished } from 'vitest'
import { migration } from '../src/index.ts'

export function serverConfig(client, variable, connection = {}) {
  const url = process.env[variable]
  if (!url) throw new Error(`Set ${variable}: eval "$(.ci/databases)"`)
  return { client, connection: { [client === 'pg' ? 'connectionString' : 'uri']: url, ...connection } }
}

export function sqliteConfig(cleanUp = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'troupe-'))
  cleanUp(() => rmSync(folder, { recursive: true }))
  return { client: 'better-sqlite3', connection: { filename: join(folder, 'test.db') }, useNullAsDefault: true }
}

/** A client, and table names that no other test uses. Both go when the test ends. */
export function connect(config, cleanUp = onTestFinished) {
  const db = knex(config)
  const own = `test_${randomBytes(6).toString('hex')}`
  const options = {
    tables: { conversations: `${own}_conversations`, messages: `${own}_messages`, cache: `${own}_cache` },
  }
  cleanUp(async () => {
    await migration(1, options).down(db)
    await db.destroy()
  })
  return { db, options, own }
}

export const key = { owner: { type: 'user', id: '7' }, id: 'chat' }
export const lease = { key, token: 'token', ms: 600_000 }
export const fresh = { create: { agent: 'support', title: 'Title' } }
export const message = (seq, turn = 1, body = '{}') => ({ seq, turn, id: `m${seq}`, role: 'user', version: 1, body })

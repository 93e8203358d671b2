import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { migrate } from '@troupe/store-knex'
import knex, { type Knex } from 'knex'
import { createShop } from './shop.ts'

const defaultFile = join(import.meta.dirname, '../../data/helpdesk.sqlite')

/** Opens the shop's SQLite file, which holds its chats too. The first time, it makes the tables and the sample orders. */
export async function openDatabase(filename = process.env['HELPDESK_DATABASE']?.trim() || defaultFile): Promise<Knex> {
  mkdirSync(dirname(filename), { recursive: true })
  const db = knex({ client: 'better-sqlite3', connection: { filename }, useNullAsDefault: true })
  await migrate(db)
  await createShop(db)
  return db
}

import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { migrate } from '@troupe/store-knex'
import knex, { type Knex } from 'knex'
import { setting } from '../setting.ts'
import { createShop } from './shop.ts'

const defaultFile = join(import.meta.dirname, '../../data/helpdesk.sqlite')

function configuredDatabase(): string {
  const own = setting('HELPDESK_DATABASE')
  const url = setting('DATABASE_URL')
  if (!own && url && !isPostgres(url)) {
    throw new Error('DATABASE_URL must begin with postgres://. For a SQLite file, set HELPDESK_DATABASE.')
  }
  return own ?? url ?? defaultFile
}

const isPostgres = (location: string) => /^postgres(ql)?:\/\//.test(location)

function connect(location: string): Knex {
  if (isPostgres(location)) return knex({ client: 'pg', connection: { connectionString: location } })
  mkdirSync(dirname(location), { recursive: true })
  return knex({ client: 'better-sqlite3', connection: { filename: location }, useNullAsDefault: true })
}

/** Opens the shop's database, which holds its chats too. The first time, it makes the tables and the sample orders. */
export async function openDatabase(location = configuredDatabase()): Promise<Knex> {
  const db = connect(location)
  try {
    await migrate(db)
    await createShop(db)
    return db
  } catch (error) {
    await db.destroy()
    throw error
  }
}

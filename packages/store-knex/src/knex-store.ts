import type { ConversationStore } from '@troupe/core'
import type { Knex } from 'knex'
import { conversationQueries } from './conversation-queries.ts'
import { Database } from './database.ts'
import { leasedWrites } from './leased-writes.ts'
import { messageQueries } from './message-queries.ts'
import { tablesOf, type KnexOptions } from './tables.ts'

/** Conversations in SQLite, PostgreSQL, MySQL or MariaDB. Run `migrate(db)` first. It never closes `db`. */
export function knexStore(db: Knex, options: KnexOptions = {}): ConversationStore {
  const database = new Database(db)
  const tables = tablesOf(options)
  return {
    ...leasedWrites(database, tables),
    ...conversationQueries(database, tables),
    ...messageQueries(database, tables),
  }
}

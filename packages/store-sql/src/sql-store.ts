import type { ConversationStore } from '@troupe/core'
import { conversationQueries } from './conversation-queries.ts'
import { Database } from './database.ts'
import type { SqlDriver } from './driver.ts'
import { acquire, renew, requestCancel } from './leases.ts'
import { messageQueries } from './message-queries.ts'
import type { SqlOptions } from './tables.ts'
import { write } from './write.ts'

/** Conversations in SQLite, PostgreSQL, MySQL or MariaDB. Run `migrate(driver)` first. */
export function sqlStore(driver: SqlDriver, options: SqlOptions = {}): ConversationStore {
  const database = new Database(driver, options)
  return {
    acquire: (lease, opening) => acquire(database, lease, opening),
    write: (lease, change) => write(database, lease, change),
    renew: (leases) => renew(database, leases),
    requestCancel: (key, withinMs) => requestCancel(database, key, withinMs),
    ...conversationQueries(database),
    ...messageQueries(database),
  }
}

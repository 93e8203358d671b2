import { AiError } from '@troupe/core'
import type { Knex } from 'knex'
import { Database } from './database.ts'
import { missingPart } from './database-errors.ts'
import { firstSchema, type Table } from './schema.ts'
import { tablesOf, type KnexOptions } from './tables.ts'

export interface Migration {
  up: (db: Knex) => Promise<void>
  down: (db: Knex) => Promise<void>
}

/** "troupe" in ASCII. */
const advisoryLock = 0x74_72_6f_75_70_65

/**
 * Brings the tables up to date. Any number of processes may call it at once, at every start: each step looks at the
 * tables themselves and is atomic, so there is no record to go stale and no lock to be left behind.
 */
export async function migrate(db: Knex, options: KnexOptions = {}): Promise<void> {
  await migration(1, options).up(db)
}

/**
 * One version of the tables, for the application's own knex migrations. A version never changes.
 *
 * @example
 * export const { up, down } = migration(1)
 */
export function migration(version: 1, options: KnexOptions = {}): Migration {
  if (version !== 1) throw new AiError('config', `There is no migration ${String(version)}. The only version is 1.`)
  const tables = tablesOf(options)
  return {
    async up(db) {
      const database = new Database(db)
      for (const table of firstSchema(database.dialect, tables)) {
        if (await exists(database, table)) continue
        await changeSchema(database, async (step) => {
          for (const [sql, names] of table.statements) await step.raw(sql, names)
        })
      }
    },

    async down(db) {
      const database = new Database(db)
      for (const table of firstSchema(database.dialect, tables).toReversed()) {
        if (!(await exists(database, table))) continue
        await changeSchema(database, async (step) => step.raw('drop table if exists ??', [table.name]))
      }
    },
  }
}

async function exists(database: Database, { name, ownColumn }: Table) {
  try {
    // In a step of its own, since on PostgreSQL a failed statement would end the transaction of a knex migration.
    await changeSchema(database, async (step) => step(name).first(step.raw(ownColumn)).whereRaw('1 = 0'))
    return true
  } catch (error) {
    const cause = error instanceof AiError ? error.cause : error
    if (missingPart(cause) === 'table') return false
    if (!missingPart(cause)) throw error
    throw new AiError('config', `A table ${name} exists that is not Troupe's. Choose another name with \`tables\`.`, {
      cause,
    })
  }
}

function changeSchema(database: Database, work: (step: Knex) => Promise<unknown>) {
  // MySQL has no transactions over its schema, so there each table is made by one statement.
  if (database.dialect.name === 'mysql') return database.run(work)
  return database.transaction(async (step) => {
    if (database.dialect.name === 'postgres') await step.raw(`select pg_advisory_xact_lock(${advisoryLock})`)
    return work(step)
  })
}

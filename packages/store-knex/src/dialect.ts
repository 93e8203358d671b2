import { AiError } from '@troupe/core'
import type { Knex } from 'knex'

/** The SQL that differs between databases. */
export interface Dialect {
  name: 'sqlite' | 'postgres' | 'mysql'
  /** Microseconds since 1970, on the database's clock. */
  now: string
  /** Takes the first `?` rows. */
  limit: string
  /** Column types. */
  digest: string
  text: string
  /** Follows a table's name. */
  using(index: string): string
  toText(db: Knex, text: string): string | Knex.Raw
  fromText(column: string): string
}

const usual = {
  limit: 'limit ?',
  digest: 'text',
  text: 'text',
  using: () => '',
  toText: (_: Knex, text: string) => text,
  fromText: (column: string) => column,
}

const dialects: Record<string, Dialect> = {
  sqlite3: { name: 'sqlite', now: "(cast(round(unixepoch('subsec') * 1000) as integer) * 1000)", ...usual },
  postgresql: {
    name: 'postgres',
    now: '(extract(epoch from clock_timestamp()) * 1000000)::bigint',
    ...usual,
    // A planner that sees the number, and expects no more rows than that, reads and sorts all that there are.
    limit: 'limit (select ?::bigint)',
    digest: 'text collate "C"',
  },
  mysql: {
    name: 'mysql',
    now: "timestampdiff(microsecond, '1970-01-01', utc_timestamp(6))",
    limit: usual.limit,
    digest: 'char(64) character set ascii',
    text: 'longtext character set utf8mb4',
    // With stale statistics, MySQL would read a whole conversation through another index, and sort it.
    using: (index) => `force index (${index})`,
    // Text travels as bytes, since the common `charset: 'utf8'` gives a connection that cannot carry emoji.
    toText: (db, text) => db.raw('convert(from_base64(?) using utf8mb4)', [Buffer.from(text).toString('base64')]),
    fromText: (column) => `cast(${column} as binary)`,
  },
}

export function dialectOf(db: Knex): Dialect {
  const name: unknown = typeof db === 'function' ? db.client?.dialect : undefined
  if (typeof name !== 'string') {
    throw new AiError('config', '@troupe/store-knex needs a knex instance, as made by knex({ client, connection }).')
  }
  const dialect = dialects[name]
  if (dialect) return dialect
  throw new AiError('config', `@troupe/store-knex works on SQLite, PostgreSQL, MySQL and MariaDB, not on ${name}.`)
}

import type { SqlDriver } from './driver.ts'
import { join, raw, sql, type Piece, type Sql } from './sql.ts'

/** The SQL that differs between databases. */
export interface Dialect {
  name: SqlDriver['dialect']
  /** Microseconds since 1970, on the database's clock. */
  now: Sql
  greatest: Sql
  least: Sql
  /** Column types. */
  digest: Sql
  text: Sql
  quote(name: string): string
  limit(count: number): Sql
  /** Follows a table's name. */
  using(index: string): Piece
  toText(text: string): Sql
  fromText: (column: string) => Sql
  /** Follows an insert, and says what to do with a row that is there already. */
  onConflict(key: string, assignments: Piece[]): Sql
  /** In those assignments, the value that was to be inserted. */
  incoming(column: string): Sql
}

const quoteWith = (mark: string) => (name: string) => `${mark}${name.replace('.', `${mark}.${mark}`)}${mark}`

const usual = {
  greatest: sql`greatest`,
  least: sql`least`,
  digest: sql`text`,
  text: sql`text`,
  quote: quoteWith('"'),
  limit: (count: number) => sql`limit ${count}`,
  using: () => undefined,
  toText: (text: string) => sql`${text}`,
  fromText: raw,
  onConflict: (key: string, assignments: Piece[]) => sql`on conflict (${raw(key)}) do update set ${join(assignments)}`,
  incoming: (column: string) => raw(`excluded.${column}`),
}

export const dialects: Record<Dialect['name'], Dialect> = {
  sqlite: {
    ...usual,
    name: 'sqlite',
    now: sql`(cast(round(unixepoch('subsec') * 1000) as integer) * 1000)`,
    greatest: sql`max`,
    least: sql`min`,
  },
  postgres: {
    ...usual,
    name: 'postgres',
    now: sql`(extract(epoch from clock_timestamp())*1e6)::int8`,
    // A planner that sees the number, and expects no more rows than that, reads and sorts all that there are.
    limit: (count) => sql`limit (select ${count})`,
    digest: sql`text collate "C"`,
  },
  mysql: {
    ...usual,
    name: 'mysql',
    now: sql`timestampdiff(microsecond, '1970-01-01', utc_timestamp(6))`,
    digest: sql`char(64) character set ascii`,
    text: sql`longtext character set utf8mb4`,
    quote: quoteWith('`'),
    // With stale statistics, MySQL would read a whole conversation through another index, and sort it.
    using: (index) => sql`force index (${raw(index)})`,
    // Text travels as bytes, since the common `charset: 'utf8'` gives a connection that cannot carry emoji.
    toText: (text) => sql`convert(from_base64(${Buffer.from(text).toString('base64')}) using utf8mb4)`,
    fromText: (column) => sql`cast(${raw(column)} as binary)`,
    onConflict: (_, assignments) => sql`on duplicate key update ${join(assignments)}`,
    incoming: (column) => sql`values(${raw(column)})`,
  },
}

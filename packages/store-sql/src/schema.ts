import type { Database } from './database.ts'
import { join, raw, sql, type Sql } from './sql.ts'
import type { Tables } from './tables.ts'

/** Makes or extends one table, all or nothing. */
export interface Step {
  table: keyof Tables
  /** Whether it makes the table. */
  isNew: boolean
  /** A column that is there once the step is done. It also tells our table from another of the same name. */
  ownColumn: string
  up: Sql[]
  down: Sql[]
}

/** Columns' types by their names. */
type Columns = Record<string, Sql>

/** The columns of each index, by the end of its name. */
type Indexes = Record<string, string>

/** The steps of each version of the tables. A version never changes. Times are microseconds since 1970. */
export function versions(database: Database): Record<1 | 2, Step[]> {
  const { dialect, tables } = database
  const digest = sql`${dialect.digest} not null`
  const text = sql`${dialect.text} not null`
  const number = sql`bigint not null`
  const word = sql`varchar(32)`
  const belongs = sql`foreign key (conversation_key) references ${tables.conversations} (conversation_key) on delete cascade`

  return {
    1: [
      create(
        database,
        'conversations',
        {
          conversation_key: sql`${digest} primary key`,
          owner_key: digest,
          agent_key: digest,
          created_us: number,
          updated_us: number,
          last_seq: number,
          lease_key: dialect.digest,
          lease_ends_us: number,
          cancel_requested: sql`smallint not null`,
          owner_type: text,
          owner_id: text,
          conversation_id: text,
          agent: text,
          title: text,
        },
        { by_owner: 'owner_key, updated_us, conversation_key', by_agent: 'agent_key, updated_us, conversation_key' },
      ),
      create(
        database,
        'messages',
        {
          message_key: digest,
          conversation_key: digest,
          seq: number,
          turn: number,
          role: sql`${word} not null`,
          status: sql`${word} not null`,
          version: sql`integer not null`,
          message_id: text,
          body: text,
        },
        { by_turn: 'conversation_key, turn, seq', by_id: 'message_key' },
        [sql`primary key (conversation_key, seq)`, belongs],
      ),
      create(
        database,
        'cache',
        { cache_key: sql`${digest} primary key`, expires_us: number, content: text },
        { by_expiry: 'expires_us' },
      ),
    ],

    // Only adds, and every column that it adds may be left out, so that processes on version 1 go on working.
    2: [
      create(
        database,
        'files',
        { file_key: digest, conversation_key: digest, part: sql`integer not null`, seq: number, body: text },
        { by_seq: 'conversation_key, seq' },
        [sql`primary key (conversation_key, file_key, part)`, belongs],
      ),
      create(
        database,
        'labels',
        { label_key: digest, conversation_key: digest, turn_status: word, active_us: number },
        {
          by_status: 'label_key, turn_status, active_us, conversation_key',
          by_time: 'label_key, active_us, conversation_key',
        },
        [sql`primary key (conversation_key, label_key)`, belongs],
      ),
      extend(database, 'messages', { annotation: dialect.text }, { by_role: 'conversation_key, role, seq' }),
      extend(
        database,
        'conversations',
        {
          lease_serial: sql`${number} default 0`,
          last_turn: sql`${number} default 0`,
          status: word,
          labels: dialect.text,
        },
        { by_status: 'status, updated_us, conversation_key', by_time: 'updated_us, conversation_key' },
      ),
    ],
  }
}

const definitions = (columns: Columns) => Object.entries(columns).map(([name, type]) => sql`${raw(name)} ${type}`)

/** MySQL has no transactions over its schema, so there a table and its indexes are changed by one statement. */
const inlineIndexes = (indexes: Indexes) => Object.entries(indexes).map(([name, on]) => raw(`index ${name} (${on})`))

function separateIndexes(database: Database, table: keyof Tables, indexes: Indexes) {
  const name = database.names[table].split('.').at(-1)
  return Object.entries(indexes).map(
    ([suffix, on]) =>
      sql`create index if not exists ${database.quote(`${name}_${suffix}`)} on ${database.tables[table]} (${raw(on)})`,
  )
}

function create(database: Database, table: keyof Tables, columns: Columns, indexes: Indexes, keys: Sql[] = []): Step {
  const name = database.tables[table]
  const make = (more: Sql[]) =>
    sql`create table if not exists ${name} (${join([...definitions(columns), ...keys, ...more])})`
  return {
    table,
    isNew: true,
    ownColumn: Object.keys(columns)[0]!,
    up:
      database.dialect.name === 'mysql'
        ? [sql`${make(inlineIndexes(indexes))} engine = InnoDB`]
        : [make([]), ...separateIndexes(database, table, indexes)],
    down: [sql`drop table if exists ${name}`],
  }
}

function extend(database: Database, table: keyof Tables, columns: Columns, indexes: Indexes): Step {
  const alter = (change: Sql) => sql`alter table ${database.tables[table]} ${change}`
  const additions = definitions(columns).map((column) => sql`add column ${column}`)
  const removals = Object.keys(columns).map((column) => sql`drop column ${raw(column)}`)
  const suffixes = Object.keys(indexes)
  const step = { table, isNew: false, ownColumn: Object.keys(columns)[0]! }
  if (database.dialect.name === 'mysql') {
    return {
      ...step,
      up: [alter(join([...additions, ...inlineIndexes(indexes).map((index) => sql`add ${index}`)]))],
      down: [alter(join([...suffixes.map((suffix) => sql`drop index ${raw(suffix)}`), ...removals]))],
    }
  }
  const dropIndex = (suffix: string) => sql`drop index ${database.quote(`${database.names[table]}_${suffix}`)}`
  return {
    ...step,
    up: [...additions.map(alter), ...separateIndexes(database, table, indexes)],
    down: [...suffixes.map(dropIndex), ...removals.map(alter)],
  }
}

import type { Dialect } from './dialect.ts'
import type { Tables } from './tables.ts'

export interface Table {
  name: string
  /** Tells our table from another of the same name. */
  ownColumn: string
  /** SQL, with the names for its `??`. */
  statements: [string, string[]][]
}

/** Version 1 of the tables. Times are microseconds since 1970. */
export function firstSchema({ name: dialect, digest, text }: Dialect, tables: Tables): Table[] {
  function table(name: string, columns: string[], indexes: Record<string, string>, references: string[] = []): Table {
    const ownColumn = columns[0]!.split(' ')[0]!
    const create = (parts: string[]) => `create table if not exists ?? (${parts.join(', ')})`
    if (dialect === 'mysql') {
      const inline = Object.entries(indexes).map(([suffix, on]) => `index ${suffix} (${on})`)
      return {
        name,
        ownColumn,
        statements: [[`${create([...columns, ...inline])} engine = InnoDB`, [name, ...references]]],
      }
    }
    const statements: Table['statements'] = Object.entries(indexes).map(([suffix, on]) => [
      `create index if not exists ?? on ?? (${on})`,
      [`${name.split('.').at(-1)}_${suffix}`, name],
    ])
    return { name, ownColumn, statements: [[create(columns), [name, ...references]], ...statements] }
  }

  return [
    table(
      tables.conversations,
      [
        `conversation_key ${digest} not null primary key`,
        `owner_key ${digest} not null`,
        `agent_key ${digest} not null`,
        'created_us bigint not null',
        'updated_us bigint not null',
        'last_seq bigint not null',
        `lease_key ${digest}`,
        'lease_ends_us bigint not null',
        'cancel_requested smallint not null',
        ...['owner_type', 'owner_id', 'conversation_id', 'agent', 'title'].map((name) => `${name} ${text} not null`),
      ],
      { by_owner: 'owner_key, updated_us, conversation_key', by_agent: 'agent_key, updated_us, conversation_key' },
    ),
    table(
      tables.messages,
      [
        `message_key ${digest} not null`,
        `conversation_key ${digest} not null`,
        'seq bigint not null',
        'turn bigint not null',
        'role varchar(32) not null',
        'status varchar(32) not null',
        'version integer not null',
        `message_id ${text} not null`,
        `body ${text} not null`,
        'primary key (conversation_key, seq)',
        'foreign key (conversation_key) references ?? (conversation_key) on delete cascade',
      ],
      { by_turn: 'conversation_key, turn, seq', by_id: 'message_key' },
      [tables.conversations],
    ),
    table(
      tables.cache,
      [`cache_key ${digest} not null primary key`, 'expires_us bigint not null', `content ${text} not null`],
      { by_expiry: 'expires_us' },
    ),
  ]
}

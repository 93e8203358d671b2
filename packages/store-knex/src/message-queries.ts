import type { ConversationKey, ConversationStore, StoredMessage } from '@troupe/core'
import type { Knex } from 'knex'
import type { Database } from './database.ts'
import { unescape, type Text } from './encoding.ts'
import { messageKey, rowsOf } from './keys.ts'
import type { Tables } from './tables.ts'

type Row = Pick<StoredMessage, 'role' | 'status'> &
  Record<'id' | 'body', Text> &
  Record<'seq' | 'turn' | 'version', number | string>

const toMessage = (row: Row): StoredMessage => ({
  seq: Number(row.seq),
  turn: Number(row.turn),
  id: unescape(row.id),
  role: row.role,
  version: Number(row.version),
  body: row.body.toString(),
  status: row.status,
})

const finite = (count: number) => Math.min(count, Number.MAX_SAFE_INTEGER)

export function messageQueries(
  database: Database,
  tables: Tables,
): Pick<ConversationStore, 'lastTurns' | 'lastMessages' | 'turnOf'> {
  const { dialect } = database
  const columns = `seq, turn, role, status, version, ${dialect.fromText('message_id')} as id, ${dialect.fromText('body')} as body`

  /** Rows are sorted here, so that the database neither sorts bodies nor picks its index for the order. */
  async function read(key: ConversationKey, index: string, narrow: (query: Knex.QueryBuilder) => Knex.QueryBuilder) {
    const rows = await database.run<Row[]>((db) =>
      narrow(
        db
          .from(db.raw(`?? ${dialect.using(index)}`, [tables.messages]))
          .select(db.raw(columns))
          .where(rowsOf(key)),
      ),
    )
    return rows.map(toMessage).sort((a, b) => a.seq - b.seq)
  }

  return {
    lastTurns(key, count) {
      const last = '(select max(turn) from :messages: where conversation_key = :conversation_key)'
      const values = { ...rowsOf(key), messages: tables.messages, count: finite(count) }
      // Without the upper bound, PostgreSQL expects a third of the conversation and scans all of it.
      return read(key, 'by_turn', (query) => query.whereRaw(`turn > ${last} - :count and turn <= ${last}`, values))
    },

    lastMessages: (key, { limit, beforeSeq = Infinity }) =>
      read(key, 'primary', (query) =>
        query.where('seq', '<', finite(beforeSeq)).orderByRaw(`seq desc ${dialect.limit}`, [finite(limit)]),
      ),

    turnOf: (key, messageId) =>
      read(key, 'by_turn', (query) =>
        query.whereRaw('turn = (select min(turn) from ?? where message_key = ?)', [
          tables.messages,
          messageKey(key, messageId),
        ]),
      ),
  }
}

import { AiError, type Conversation, type ConversationStore } from '@troupe/core'
import type { Knex } from 'knex'
import type { Database } from './database.ts'
import { escape, unescape, type Text } from './encoding.ts'
import { agentKey, ownerKey, rowsOf } from './keys.ts'
import type { Tables } from './tables.ts'

// Each name is one word, which an application's `postProcessResponse` leaves alone.
type Row = Record<'id' | 'title' | 'agent', Text> & Record<'place' | 'created' | 'updated' | 'live', number | string>

const milliseconds = (microseconds: number | string) => Math.floor(Number(microseconds) / 1000)

function toConversation(row: Row): Conversation {
  return {
    id: unescape(row.id),
    title: unescape(row.title),
    agent: unescape(row.agent),
    createdAt: milliseconds(row.created),
    updatedAt: milliseconds(row.updated),
    live: Number(row.live) === 1,
  }
}

function parseCursor(cursor: string) {
  const [, updated, place] = /^(\d{1,16})-([\da-f]{64})$/.exec(cursor) ?? []
  if (!place) throw new AiError('invalid-request', 'The cursor is not valid. Pass the nextCursor of an earlier page.')
  return { updated: Number(updated), place }
}

export function conversationQueries(
  database: Database,
  tables: Tables,
): Pick<ConversationStore, 'get' | 'list' | 'rename' | 'delete'> {
  const { dialect } = database
  const columns = `conversation_key as place, created_us as created, updated_us as updated,
    ${dialect.fromText('conversation_id')} as id, ${dialect.fromText('title')} as title, ${dialect.fromText('agent')} as agent,
    case when lease_ends_us > ${dialect.now} then 1 else 0 end as live`
  const select = (db: Knex) => db(tables.conversations).select<Row[]>(db.raw(columns))

  return {
    async get(key) {
      const [row] = await database.run<Row[]>((db) => select(db).where(rowsOf(key)))
      return row && toConversation(row)
    },

    async list(owner, { limit, cursor, agent }) {
      const after = cursor === undefined ? undefined : parseCursor(cursor)
      const rows = await database.run<Row[]>((db) => {
        const query = select(db)
          .where(agent === undefined ? { owner_key: ownerKey(owner) } : { agent_key: agentKey(owner, agent) })
          .orderByRaw(`updated_us desc, conversation_key desc ${dialect.limit}`, [limit + 1])
        const older = 'updated_us <= :updated and (updated_us < :updated or conversation_key < :place)'
        return after ? query.whereRaw(older, after) : query
      })
      const items = rows.slice(0, limit).map(toConversation)
      const last = rows.length > limit && rows[limit - 1]
      return last ? { items, nextCursor: `${last.updated}-${last.place}` } : { items }
    },

    async rename(key, title) {
      const columns = { title: database.text(escape(title)) }
      return (await database.run((db) => db(tables.conversations).where(rowsOf(key)).update(columns))) > 0
    },

    delete: (key) =>
      database.transaction(async (db) => {
        if (!(await db(tables.conversations).where(rowsOf(key)).delete())) return false
        // The foreign key has done this already, unless the application turned such keys off.
        await db(tables.messages).where(rowsOf(key)).delete()
        return true
      }),
  }
}

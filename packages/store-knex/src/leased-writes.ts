import type { ConversationChange, ConversationKey, ConversationStore, Lease, MessageRecord, Owner } from '@troupe/core'
import type { Knex } from 'knex'
import type { Database } from './database.ts'
import { digest, escape } from './encoding.ts'
import { agentKey, messageKey, ownerKey, rowsOf } from './keys.ts'
import type { Tables } from './tables.ts'

/** The least time that PostgreSQL lets one of our transactions stand idle, however short the lease. */
const shortestStallMs = 5000

export function leasedWrites(
  database: Database,
  tables: Tables,
): Pick<ConversationStore, 'acquire' | 'write' | 'requestCancel'> {
  const { now, name: dialect } = database.dialect
  const text = (value: string) => database.text(escape(value))

  /** SQLite's clock counts whole milliseconds, so there the owner's latest activity breaks ties. */
  function activityTime(db: Knex, owner: Owner) {
    if (dialect !== 'sqlite') return db.raw(now)
    const latest = 'select max(updated_us) from ?? where owner_key = ?'
    return db.raw(`max(${now}, coalesce((${latest}), 0) + 1)`, [tables.conversations, ownerKey(owner)])
  }

  /** Checks the token and changes the conversation's row in one statement, which in a transaction also locks it. */
  async function fence(db: Knex, { key, token, ms }: Lease, { messages = [], agent, release }: ConversationChange) {
    const lastSeq = messages.reduce((highest, { seq }) => Math.max(highest, seq), 0)
    const columns = {
      ...(release ? { lease_key: null, lease_ends_us: 0 } : { lease_ends_us: database.after(ms) }),
      ...(agent !== undefined && { agent: text(agent), agent_key: agentKey(key.owner, agent) }),
      ...(messages.length > 0 && {
        updated_us: activityTime(db, key.owner),
        last_seq: db.raw('case when last_seq > ? then last_seq else ? end', [lastSeq, lastSeq]),
      }),
    }
    function update(cancelRequested: number) {
      const query = db(tables.conversations).where({
        ...rowsOf(key),
        lease_key: digest(token),
        cancel_requested: cancelRequested,
      })
      // A process that freezes or vanishes before its commit must not keep the row locked beyond its lease.
      if (dialect === 'postgres' && db.isTransaction) {
        const stallMs = Math.ceil(Math.min(Math.max(ms, shortestStallMs), 2 ** 31 - 1))
        void query.whereRaw("set_config('idle_in_transaction_session_timeout', ?, true) <> ''", [String(stallMs)])
      }
      return query.update(columns)
    }
    // MySQL cannot return a column from an update, so the flag is told from which update matched. It only ever rises.
    if (await update(0)) return 'written'
    return (await update(1)) ? 'cancel-requested' : 'lost'
  }

  function messageRow(db: Knex, key: ConversationKey, { seq, turn, id, role, version, body }: MessageRecord) {
    const row = rowsOf(key)
    // MySQL reads the table that it writes only through a derived table.
    const sibling = 'select status from ?? where conversation_key = ? and turn = ? order by seq limit 1'
    const status = db.raw(`coalesce((select status from (${sibling}) as sibling), 'running')`, [
      tables.messages,
      row.conversation_key,
      turn,
    ])
    const identity = { message_key: messageKey(key, id), message_id: text(id) }
    return { ...row, ...identity, seq, turn, role, status, version, body: database.text(body) }
  }

  return {
    acquire: ({ key, token, ms }, create) =>
      database.run(async (db) => {
        const conversation = () => db(tables.conversations).where(rowsOf(key))
        const held = { lease_key: digest(token), lease_ends_us: database.after(ms), cancel_requested: 0 }
        const taken = await conversation()
          .whereRaw(`(lease_ends_us <= ${now} or lease_key = ?)`, [held.lease_key])
          .update(held)
        if (!taken && create) {
          await db(tables.conversations)
            .insert({
              ...rowsOf(key),
              ...held,
              owner_key: ownerKey(key.owner),
              agent_key: agentKey(key.owner, create.agent),
              created_us: db.raw(now),
              updated_us: activityTime(db, key.owner),
              last_seq: 0,
              owner_type: text(key.owner.type),
              owner_id: text(key.owner.id),
              conversation_id: text(key.id),
              agent: text(create.agent),
              title: text(create.title),
            })
            // Changes nothing. On MySQL, `ignore()` would hide every other error too.
            .onConflict('conversation_key')
            .merge(['conversation_key'])
        }
        const found = await conversation().first<{ holder: string; seq: number | string } | undefined>({
          holder: 'lease_key',
          seq: 'last_seq',
        })
        if (found?.holder === held.lease_key) return { lastSeq: Number(found.seq) }
        return found || create ? 'busy' : 'not-found'
      }),

    async write(lease, change) {
      const { truncateFromTurn, messages = [], statuses = [] } = change
      if (truncateFromTurn === undefined && messages.length === 0 && statuses.length === 0) {
        return database.run((db) => fence(db, lease, change))
      }
      const distinct = [...new Map(messages.map((message) => [message.seq, message])).values()]
      const batches = await database.batches(distinct, ({ body }) => body)
      return database.transaction(async (db) => {
        const outcome = await fence(db, lease, change)
        if (outcome === 'lost') return outcome
        const stored = () => db(tables.messages).where(rowsOf(lease.key))
        if (truncateFromTurn !== undefined) await stored().where('turn', '>=', truncateFromTurn).delete()
        for (const batch of batches) {
          await db(tables.messages)
            .insert(batch.map((message) => messageRow(db, lease.key, message)))
            .onConflict(['conversation_key', 'seq'])
            .merge(['message_key', 'message_id', 'turn', 'role', 'status', 'version', 'body'])
        }
        for (const { turn, status } of statuses) await stored().where({ turn }).update({ status })
        return outcome
      })
    },

    async requestCancel(key) {
      const live = (db: Knex) => db(tables.conversations).where(rowsOf(key)).whereRaw(`lease_ends_us > ${now}`)
      return (await database.run((db) => live(db).update({ cancel_requested: 1 }))) > 0
    },
  }
}

import type { Cache } from '@troupe/core'
import type { Knex } from 'knex'
import { Database } from './database.ts'
import { digest, escape, unescape, type Text } from './encoding.ts'
import { tablesOf, type KnexOptions } from './tables.ts'

/** More than a batch adds, so that expired rows never pile up. */
const sweptPerBatch = 200

/** A cache in the table `agent_cache`. Run `migrate(db)` first. Writes delete expired rows as they go. */
export function knexCache(db: Knex, options: KnexOptions = {}): Cache {
  const database = new Database(db)
  const { dialect } = database
  const { cache } = tablesOf(options)

  async function sweep() {
    const expired = () => db(cache).whereRaw(`expires_us <= (select ${dialect.now})`)
    const rows = await expired()
      .select<{ id: string }[]>({ id: 'cache_key' })
      .orderBy('expires_us')
      .limit(sweptPerBatch)
    const ids = rows.map(({ id }) => id)
    if (ids.length > 0) await expired().whereIn('cache_key', ids).delete()
  }

  return {
    async get(keys) {
      const ids = keys.map((key) => digest(key))
      const found = new Map<string, string>()
      for (const batch of await database.batches(ids, (id) => id)) {
        const rows = await database.run<{ id: string; content: Text }[]>(() =>
          db(cache)
            .select(db.raw(`cache_key as id, ${dialect.fromText('content')} as content`))
            .whereIn('cache_key', batch)
            .whereRaw(`expires_us > ${dialect.now}`),
        )
        for (const { id, content } of rows) found.set(id, unescape(content))
      }
      return ids.map((id) => found.get(id))
    },

    async set(entries, ttlMs) {
      // Writers that lock rows in the same order do not deadlock.
      const sorted = [...new Map(entries.map(({ key, value }) => [digest(key), escape(value)]))].sort(([a], [b]) =>
        a < b ? -1 : 1,
      )
      for (const batch of await database.batches(sorted, ([, content]) => content)) {
        const rows = batch.map(([id, content]) => ({
          cache_key: id,
          expires_us: database.after(ttlMs),
          content: database.text(content),
        }))
        await database.run(sweep)
        await database.run(() => db(cache).insert(rows).onConflict('cache_key').merge(['expires_us', 'content']))
      }
    },
  }
}

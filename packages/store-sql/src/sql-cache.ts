import type { Cache } from '@troupe/core'
import { Database } from './database.ts'
import type { SqlDriver } from './driver.ts'
import { digest, escape, textOf, unescape, type Text } from './encoding.ts'
import { join, sql } from './sql.ts'
import type { SqlOptions } from './tables.ts'

/** A cache in the table `agent_cache`. Run `migrate(driver)` first. Writes delete expired rows as they go. */
export function sqlCache(driver: SqlDriver, options: SqlOptions = {}): Cache {
  const database = new Database(driver, options)
  const { dialect } = database
  const { cache } = database.tables
  const isExpired = sql`expires_us <= (select ${dialect.now})`

  /** Deletes more rows than are being added, so that expired ones never pile up. */
  async function sweep(added: number) {
    const rows = await database.query<{ id: Text }>(
      sql`select cache_key as id from ${cache} where ${isExpired} order by expires_us limit ${added + 200}`,
    )
    if (rows.length === 0) return
    const ids = join(rows.map(({ id }) => textOf(id)))
    await database.execute(sql`delete from ${cache} where ${isExpired} and cache_key in (${ids})`)
  }

  return {
    async get(keys) {
      const ids = keys.map((key) => digest(key))
      const found = new Map<string, string>()
      for (const batch of await database.batches(ids, (id) => id)) {
        const rows = await database.query<{ id: Text; content: Text }>(
          sql`select cache_key as id, ${dialect.fromText('content')} as content from ${cache}
            where cache_key in (${join(batch)}) and expires_us > ${dialect.now}`,
        )
        for (const { id, content } of rows) found.set(textOf(id), unescape(content))
      }
      return ids.map((id) => found.get(id))
    },

    async set(entries, ttlMs) {
      // Writers that lock rows in the same order do not deadlock.
      const sorted = [...new Map(entries.map(({ key, value }) => [digest(key), escape(value)]))].sort(([a], [b]) =>
        a < b ? -1 : 1,
      )
      const replace = dialect.onConflict('cache_key', [
        sql`expires_us = ${dialect.incoming('expires_us')}`,
        sql`content = ${dialect.incoming('content')}`,
      ])
      for (const batch of await database.batches(sorted, ([, content]) => content)) {
        const rows = batch.map(([id, content]) => sql`(${id}, ${database.after(ttlMs)}, ${dialect.toText(content)})`)
        await sweep(batch.length)
        await database.execute(
          sql`insert into ${cache} (cache_key, expires_us, content) values ${join(rows)} ${replace}`,
        )
      }
    },
  }
}

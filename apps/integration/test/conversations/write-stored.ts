// Writes a new set of fixtures into test-fixtures/stored, named by its argument. Existing ones are never replaced.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { knexStore, migrate } from '@troupe/store-knex'
import { Redis } from 'ioredis'
import knex from 'knex'
import { newStore, urlFrom } from '../../src/real-stores.ts'
import { readConversations, storedApplication, storedFolder, writeConversations } from './stored-conversations.ts'

const version = process.argv[2]
const filename = join(storedFolder, `${version}.sqlite`)
if (!version || existsSync(filename)) throw new Error('Name a version that has no fixtures yet, such as v2.')
mkdirSync(storedFolder, { recursive: true })

const keep = (name, value) =>
  writeFileSync(join(storedFolder, `${version}.${name}.json`), `${JSON.stringify(value, null, 2)}\n`)

async function fill(name, store) {
  await writeConversations(store)
  keep(`${name}.expected`, await readConversations(storedApplication(store).ai))
}

const db = knex({ client: 'better-sqlite3', connection: { filename }, useNullAsDefault: true })
await migrate(db)
await fill('sqlite', knexStore(db))
await db.destroy()

const { address, store, destroy } = await newStore('Redis')
await fill('redis', store)
const redis = new Redis(urlFrom('TROUPE_REDIS_URL'), { protocol: 2 })
const dump = {}
for (const key of (await redis.keys(`${address.name}:{*`)).filter((name) => !name.includes(':receipt:')).sort()) {
  const isHash = (await redis.type(key)) === 'hash'
  dump[key.replace(address.name, 'troupe')] = isHash
    ? { hash: await redis.hgetall(key) }
    : { membersAndScores: await redis.zrange(key, 0, '-1', 'WITHSCORES') }
}
keep('redis', dump)
await Promise.all([redis.quit(), destroy()])

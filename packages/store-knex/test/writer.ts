// Waits for its input to end, then migrates and adds ten messages to a conversation that others write to as well.
import { randomUUID } from 'node:crypto'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import knex from 'knex'
import { knexStore, migrate } from '../src/index.ts'

const { config, options } = JSON.parse(process.argv[2])
const db = knex(config)
await db.raw('select 1')
console.log('ready')
await text(process.stdin)

await migrate(db, options)
const store = knexStore(db, options)
for (let written = 0; written < 10; await sleep(1)) {
  const lease = { key: { owner: { type: 'user', id: '7' }, id: 'chat' }, token: randomUUID(), ms: 600_000 }
  const held = await store.acquire(lease, { create: { agent: 'support', title: 'Title' } })
  if (held === 'busy') continue
  const message = { seq: held.lastSeq + 1, turn: 1, id: lease.token, role: 'user', version: 1, body: '{}' }
  await store.write(lease, { serial: 1, messages: [message], release: true })
  written++
}
await db.destroy()

// Once its input ends: starts 500 turns at once, and renews their leases together a few times.
import { randomUUID } from 'node:crypto'
import { text } from 'node:stream/consumers'
import knex from 'knex'
import { knexStore } from '../src/index.ts'

const { config, options } = JSON.parse(process.argv[2])
const db = knex(config)
const store = knexStore(db, options)
const message = (seq) => ({ seq, turn: 1, id: `m${seq}`, role: 'user', version: 1, body: '{}' })
const leases = Array.from({ length: 500 }, () => ({
  key: { owner: { type: 'user', id: randomUUID() }, id: 'chat' },
  token: randomUUID(),
  ms: 600_000,
}))
console.error('ready')
await text(process.stdin)

// Counts work, not time: how many statements ran while the event loop stood still.
let inARow = 0
let mostInARow = 0
db.on('query', () => (mostInARow = Math.max(mostInARow, ++inARow)))
let turning
const turn = () => {
  inARow = 0
  turning = setImmediate(turn).unref()
}
turn()

const outcomes = await Promise.all(
  leases.map(async (lease) => {
    await store.acquire(lease, { create: { agent: 'support', title: 'Title' } })
    return store.write(lease, { serial: 1, messages: [message(1)] })
  }),
)
for (let round = 0; round < 3; round++) outcomes.push(...(await store.renew(leases)))
clearImmediate(turning)
console.log(JSON.stringify({ outcomes: [...new Set(outcomes)], mostInARow }))
await db.destroy()

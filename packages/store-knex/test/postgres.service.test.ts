import knex from 'knex'
import { expect, onTestFinished, test } from 'vitest'
import { knexStore, migrate } from '../src/index.ts'
import { connect, fresh, key, lease, message, serverConfig } from './databases.ts'
import { camelCasing, contractTests, longConversation, migrated, sharedTests, statementsOf } from './every-database.ts'

const config = (connection) => serverConfig('pg', 'TROUPE_POSTGRES_URL', connection)

contractTests('PostgreSQL', () => config())
contractTests('PostgreSQL, with camel-casing and repeatable reads', () => ({
  ...config({ options: '-c default_transaction_isolation=repeatable\\ read' }),
  ...camelCasing,
}))
sharedTests(config)

test('the tables may be in a schema', async () => {
  const { db, own } = connect(config())
  await db.schema.createSchema(own)
  onTestFinished(async () => db.schema.dropSchema(own, true))
  const options = { tables: { conversations: `${own}.chats`, messages: `${own}.messages`, cache: `${own}.cache` } }
  await migrate(db, options)
  const store = knexStore(db, options)
  await store.acquire(lease, fresh)
  await store.write(lease, { messages: [message(1)] })
  expect(await store.lastTurns(key, 1)).toHaveLength(1)
})

test('a process that stalls before its commit loses the lease, and its write', async () => {
  const { options, store } = await migrated(config())
  const stalling = knex({ ...config(), log: { warn() {} } })
  onTestFinished(() => stalling.destroy())
  await store.acquire(lease, fresh)
  const trx = await stalling.transaction()
  await knexStore(trx, options).write({ ...lease, ms: 1 }, { messages: [message(1)] })
  await store.requestCancel(key)
  await trx.commit().catch(() => {})
  await expect(trx.executionPromise).rejects.toThrow()
  expect(await store.lastTurns(key, 1)).toEqual([])
})

const rowsRead = (node) =>
  (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops'] +
  (node.Plans ?? []).reduce((sum, child) => sum + rowsRead(child), 0)

test.each(['before', 'after'])('no query reads a long conversation, %s the table is analysed', async (when) => {
  const { db, options, store } = await migrated(config())
  const turn = await longConversation(store)
  if (when === 'after') await db.raw('analyze ??', [options.tables.messages])
  for (const { sql, bindings } of (await statementsOf(db, turn)).filter((query) => query.bindings)) {
    const { rows } = await db.raw(`explain (analyze, format json) ${sql.replace(/\$\d+/g, '?')}`, bindings)
    const { Plan } = rows[0]['QUERY PLAN'][0]
    expect(rowsRead(Plan), `${sql}\n${JSON.stringify(Plan)}`).toBeLessThan(100)
  }
})

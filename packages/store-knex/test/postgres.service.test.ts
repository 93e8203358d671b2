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
sharedTests(config, { create: 'with', everything: 'with', step: 'with', renew: 'update', acquire: 'with' })

test('the tables may be in a schema', async () => {
  const { db, own } = connect(config())
  await db.schema.createSchema(own)
  onTestFinished(async () => db.schema.dropSchema(own, true))
  const options = { tables: { conversations: `${own}.chats`, messages: `${own}.messages`, cache: `${own}.cache` } }
  await migrate(db, options)
  const store = knexStore(db, options)
  await store.acquire(lease, fresh)
  await store.write(lease, { serial: 1, messages: [message(1)] })
  expect(await store.lastTurns(key, 1)).toHaveLength(1)
})

const rowsRead = (node) =>
  (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops'] +
  (node.Plans ?? []).reduce((sum, child) => sum + rowsRead(child), 0)

async function explain(db, { sql, bindings }) {
  const { rows } = await db.raw(`explain (analyze, format json) ${sql}`).options({ values: bindings })
  return rows[0]['QUERY PLAN'][0].Plan
}

test.each(['before', 'after'])('no query reads a long conversation, %s the table is analysed', async (when) => {
  const { db, options, store } = await migrated(config())
  const turn = await longConversation(store)
  if (when === 'after') await db.raw('analyze ??', [options.tables.messages])
  const trx = await db.transaction()
  const sent = await statementsOf(db, () => turn(knexStore(trx, options)))
  await trx.rollback()
  for (const statement of sent.filter((query) => query.bindings)) {
    const plan = await explain(db, statement)
    expect(rowsRead(plan), `${statement.sql}\n${JSON.stringify(plan)}`).toBeLessThan(200)
  }
})

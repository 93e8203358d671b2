import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { cacheSuite, storeSuite } from '@troupe/contract-tests/stores'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { knexCache, knexStore, migrate, migration } from '../src/index.ts'
import { connect, fresh, key, lease, message } from './databases.ts'

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())
const camelRow = (row) =>
  row && typeof row === 'object'
    ? Object.fromEntries(Object.entries(row).map(([name, value]) => [camel(name), value]))
    : row

export const camelCasing = {
  wrapIdentifier: (name, wrap) => wrap(name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)),
  postProcessResponse: (result) => (Array.isArray(result) ? result.map(camelRow) : camelRow(result)),
}

export function contractTests(name, configure) {
  describe(name, () => {
    const cleanUps = []
    const later = (cleanUp) => cleanUps.unshift(cleanUp)
    let db, options
    beforeAll(async () => {
      ;({ db, options } = connect(configure(later), later))
      await migrate(db, options)
    })
    afterAll(async () => {
      for (const cleanUp of cleanUps) await cleanUp()
    })
    storeSuite({ test, create: () => knexStore(db, options) })
    cacheSuite({ test, create: () => knexCache(db, options) })
  })
}

export async function migrated(config) {
  const { db, options, own } = connect(config)
  await migrate(db, options)
  return { db, options, own, store: knexStore(db, options) }
}

/** The statements that `work` sends. */
export async function statementsOf(db, work) {
  const sent = []
  const note = (query) => sent.push(query)
  db.on('query', note)
  await work()
  db.off('query', note)
  return sent
}

/** A conversation of 5,000 messages, and every kind of call on it that must not depend on its length. */
export async function longConversation(writer) {
  await writer.acquire(lease, fresh)
  const messages = Array.from({ length: 5000 }, (_, index) => message(index + 1, (index >> 1) + 1))
  await writer.write(lease, { serial: 1, messages })
  return async (store = writer) => {
    await store.acquire(lease, { turns: 5 })
    await store.lastTurns(key, 5)
    await store.lastMessages(key, { limit: 5 })
    await store.lastMessages(key, { limit: 5, beforeSeq: 2500 })
    await store.turnOf(key, 'm2500')
    await store.annotate(key, 'm2500', '1')
    await store.get(key)
    await store.write(lease, {
      serial: 2,
      truncateFromSeq: 4999,
      messages: [message(5001, 2500), { ...message(5002, 2501), role: 'checkpoint' }],
      statuses: [{ turn: 2500, status: 'complete' }],
    })
    await store.write(lease, { serial: 3, messages: [message(5003, 2501)] })
    await store.acquire(lease)
  }
}

/**
 * Fills the tables with copies of one finished conversation, as if its tenant had 5,000. Thirty old ones wait for an
 * approval. Gives every kind of search that must not depend on their number.
 */
export async function manyConversations(db, { tables }, store) {
  const labels = { tenant: 'acme' }
  const add = async (id, status) => {
    const held = { ...lease, key: { ...key, id } }
    await store.acquire(held, fresh)
    await store.write(held, {
      serial: 1,
      messages: [message(1)],
      statuses: [{ turn: 1, status }],
      labels,
      release: true,
    })
  }
  for (let index = 0; index < 30; index++) await add(`${index}`, 'awaiting-approval')
  await add('finished', 'complete')
  const places = Array.from({ length: 5000 }, (_, index) => String(index).padStart(64, '0'))
  for (const table of [tables.conversations, tables.messages, `${tables.conversations}_labels`]) {
    const rows = await db(table)
    const original = rows.find((row) => (row.status ?? row.turn_status) === 'complete')
    await db.batchInsert(
      table,
      places.map((place) => ({ ...original, conversation_key: place })),
      250,
    )
  }
  return async () => {
    const status = 'awaiting-approval'
    for (const filter of [
      { status },
      { status, labels },
      { labels },
      {},
      { status: 'complete', labels, agent: 'support' },
    ]) {
      const { items, nextCursor: cursor } = await store.search({ ...filter, limit: 5 })
      expect(items).toHaveLength(5)
      if (filter.status === status) await store.search({ ...filter, limit: 5, cursor })
    }
    expect((await store.search({ status: 'interrupted', labels, limit: 5 })).items).toEqual([])
    expect((await store.search({ updatedBefore: 1, limit: 5 })).items).toEqual([])
  }
}

/** `trips` are the first words of the statements that each call is to send. */
export function sharedTests(configure, trips) {
  test.each(['missing', 'of version 1'])(
    'tables that are %s give a config error that says how to migrate',
    async (state) => {
      const { db, options } = connect(configure())
      if (state !== 'missing') await migration(1, options).up(db)
      const store = knexStore(db, options)
      const calls = [
        () => store.acquire(lease, fresh),
        () => store.write(lease, { serial: 1, messages: [message(1)] }),
        () => store.lastTurns(key, 1),
        () => store.get(key),
        () => store.search({ limit: 1 }),
        () => store.readFile(key, 'a'),
        ...(state === 'missing' ? [() => knexCache(db, options).get(['a'])] : []),
      ]
      for (const call of calls) {
        await expect(call()).rejects.toMatchObject({ code: 'config', message: expect.stringContaining('migrate(db)') })
      }
    },
  )

  test('migrate finishes a half-done migration, and keeps what is stored', async () => {
    const { db, options, store } = await migrated(configure())
    await store.acquire(lease, fresh)
    await db.schema.dropTable(options.tables.messages).dropTable(options.tables.cache)
    await migrate(db, options)
    expect(await store.write(lease, { serial: 1, messages: [message(1)] })).toBe('written')
    expect(await knexCache(db, options).get(['a'])).toEqual([undefined])
    expect((await statementsOf(db, () => migrate(db, options))).filter(({ sql }) => sql.startsWith('create'))).toEqual(
      [],
    )
  })

  test("neither migration touches another program's table of the same name", async () => {
    const { db, options } = connect(configure())
    await db.schema.createTable(options.tables.cache, (table) => table.string('id'))
    onTestFinished(async () => db.schema.dropTable(options.tables.cache))
    const refusal = { code: 'config', message: expect.stringContaining("is not Troupe's") }
    await expect(migrate(db, options)).rejects.toMatchObject(refusal)
    await expect(migration(1, options).down(db)).rejects.toMatchObject(refusal)
  })

  test("runs up and down among the application's own migrations", async () => {
    const { db, options, own } = connect(configure())
    const migrationSource = {
      getMigrations: async () => [1, 2],
      getMigrationName: (version) => `troupe_${version}`,
      getMigration: async (version) => migration(version, options),
    }
    onTestFinished(async () => db.schema.dropTable(own).dropTable(`${own}_lock`))
    await db.migrate.latest({ migrationSource, tableName: own })
    expect(await knexStore(db, options).acquire(lease, fresh)).toEqual({ lastSeq: 0, messages: [] })
    await db.migrate.down({ migrationSource, tableName: own })
    expect(await db(options.tables.conversations).columnInfo()).not.toHaveProperty('status')
    await db.migrate.latest({ migrationSource, tableName: own })
    expect(await knexStore(db, options).get(key)).toMatchObject({ title: 'Title' })
    await db.migrate.rollback({ migrationSource, tableName: own }, true)
    for (const name of Object.values(options.tables)) expect(await db.schema.hasTable(name)).toBe(false)
  })

  test('four processes migrate and write at once', async () => {
    const config = configure()
    const { db, options } = connect(config)
    const writer = [
      '--conditions=@troupe/source',
      `${import.meta.dirname}/writer.ts`,
      JSON.stringify({ config, options }),
    ]
    const children = [1, 2, 3, 4].map(() => promisify(execFile)(process.execPath, writer))
    await Promise.all(children.map(({ child }) => new Promise((ready) => child.stdout.once('data', ready))))
    for (const { child } of children) child.stdin.end()
    await Promise.all(children)
    const stored = await knexStore(db, options).lastMessages(key, { limit: 100 })
    expect(stored.map(({ seq }) => seq)).toEqual(Array.from({ length: 40 }, (_, index) => index + 1))
  })

  test('a change that fails halfway leaves nothing', async () => {
    const { store } = await migrated(configure())
    await store.acquire(lease, fresh)
    await store.write(lease, { serial: 1, messages: [message(1)] })
    const change = {
      serial: 2,
      truncateFromSeq: 1,
      messages: [{ ...message(2, 1, '"private"'), role: null }],
      release: true,
    }
    const error = await store.write(lease, change).catch((thrown) => thrown)
    expect(error).toMatchObject({ code: 'invalid-request', message: expect.stringMatching(/null/i) })
    expect(error.message).not.toContain('private')
    expect(await store.lastTurns(key, 1)).toMatchObject([{ seq: 1 }])
    expect(await store.acquire(lease)).toMatchObject({ lastSeq: 1 })
  })

  test("works inside the application's transaction, and is undone with it", async () => {
    const { db, options, store } = await migrated(configure())
    const trx = await db.transaction()
    await knexStore(trx, options).acquire(lease, fresh)
    expect(await knexStore(trx, options).write(lease, { serial: 1, messages: [message(1)] })).toBe('written')
    await trx.rollback()
    expect(await store.get(key)).toBeUndefined()
  })

  test('each call of a turn takes as few statements as the database allows', async () => {
    const { db, store } = await migrated(configure())
    const verbs = async (call) =>
      (await statementsOf(db, call)).map(({ sql }) => /\w+/.exec(sql)[0].toLowerCase()).join(' ')
    const others = Array.from({ length: 20 }, (_, index) => ({ ...lease, key: { ...key, id: `${index}` } }))
    for (const other of others) await store.acquire(other, fresh)
    const all = {
      serial: 1,
      truncateFromSeq: 1,
      files: [{ id: 'a', seq: 1, body: '1' }],
      messages: [message(1), message(2, 2)],
      statuses: [{ turn: 1, status: 'complete' }],
      labels: { tenant: 'acme' },
    }
    expect({
      create: await verbs(() => store.acquire(lease, fresh)),
      everything: await verbs(() => store.write(lease, all)),
      step: await verbs(() => store.write(lease, { serial: 2, messages: [message(2, 2), message(3, 2)] })),
      renew: await verbs(() => store.renew([lease, ...others])),
      acquire: await verbs(() => store.acquire(lease, fresh)),
      missing: await verbs(() => store.acquire({ ...lease, key: { ...key, id: 'missing' } })),
    }).toEqual(trips)
  })

  test('a write leaves the table of labels alone until its conversation has some', async () => {
    const { db, options, store } = await migrated(configure())
    const held = { ...lease }
    const labels = { tenant: 'acme' }
    const end = (serial, status) => ({ serial, messages: [message(serial)], statuses: [{ turn: 1, status }] })
    const found = async (status) => (await store.search({ status, labels, limit: 9 })).items.length
    await store.acquire(held, fresh)
    const sent = await statementsOf(db, () => store.write(held, end(1, 'running')))
    expect(sent.filter(({ sql }) => sql.includes(`${options.tables.conversations}_labels`))).toEqual([])

    // Labels that come through another client, of which this store knows nothing.
    await knexStore(db, options).write(held, { serial: 2, labels })
    expect(await store.write(held, end(3, 'failed'))).toBe('written')
    expect([await found('running'), await found('failed')]).toEqual([0, 1])
  })

  test('a turn that a process on version 1 wrote reads right, is carried on, and is indexed by the next migrate', async () => {
    const { db, options, store } = await migrated(configure())
    const { conversations, messages } = options.tables
    const labels = { tenant: 'acme' }
    await store.acquire(lease, fresh)
    const first = { messages: [message(1)], statuses: [{ turn: 1, status: 'complete' }], labels }
    await store.write(lease, { serial: 1, ...first, release: true })
    // What version 1 leaves after a turn: it knows none of the new columns.
    async function writeTurn(turn, status) {
      const { annotation: _, ...row } = await db(messages).first()
      await db(messages).insert({ ...row, message_key: `${turn}`, seq: turn, turn, status })
      await db(conversations).update({ lease_key: null, lease_ends_us: 0, last_seq: turn })
    }
    const found = async (status) => (await store.search({ status, labels, limit: 9 })).items.length

    await writeTurn(2, 'awaiting-approval')
    expect(await store.get(key)).toMatchObject({ status: 'awaiting-approval' })
    expect(await found('complete')).toBe(0)
    await migrate(db, options)
    expect(await found('awaiting-approval')).toBe(1)

    await writeTurn(3, 'failed')
    const next = { ...lease, token: 'next' }
    await store.acquire(next)
    await store.write(next, { serial: 1, messages: [message(4, 3)] })
    expect((await store.lastTurns(key, 1)).map(({ status }) => status)).toEqual(['failed', 'failed'])
    expect(await found('failed')).toBe(1)
  })

  test('renewals and writes meet no deadlock', async () => {
    const { db, store } = await migrated(configure())
    const leases = Array.from({ length: 40 }, (_, index) => ({ ...lease, key: { ...key, id: `${index}` } }))
    for (const held of leases) {
      await store.acquire(held, fresh)
      await store.write(held, { serial: 1, messages: [message(1)], labels: { tenant: 'acme' } })
    }
    const failures = []
    db.on('query-error', (error) => failures.push(error.code))
    for (let serial = 2; serial < 7; serial++) {
      const writes = leases.slice(0, 8).map((held) => store.write(held, { serial, messages: [message(serial)] }))
      const orders = [leases, leases.toReversed(), leases.slice(4, 12), leases.slice(0, 9).toReversed()]
      await Promise.all([...orders.map((some) => store.renew(some)), ...writes])
    }
    expect(failures).toEqual([])
  })

  test('delete leaves no row in any table', async () => {
    const { db, options, store } = await migrated(configure())
    const { conversations, messages } = options.tables
    await store.acquire(lease, fresh)
    const files = [{ id: 'a', seq: 1, body: '1' }]
    await store.write(lease, { serial: 1, messages: [message(1)], files, labels: { tenant: 'acme' } })
    const tables = [conversations, messages, `${conversations}_files`, `${conversations}_labels`]
    const counts = () => Promise.all(tables.map(async (table) => (await db(table)).length))
    expect(await counts()).toEqual([1, 1, 1, 1])
    await store.delete(key)
    expect(await counts()).toEqual([0, 0, 0, 0])
  })

  test('pages do not lose conversations that were active at the same instant', async () => {
    const { db, options, store } = await migrated(configure())
    for (const id of 'abc') await store.acquire({ ...lease, key: { ...key, id } }, fresh)
    await db(options.tables.conversations).update({ updated_us: 1 })
    const first = await store.list(key.owner, { limit: 2 })
    const second = await store.list(key.owner, { limit: 2, cursor: first.nextCursor })
    expect([...first.items, ...second.items].map(({ id }) => id).sort((a, b) => a.localeCompare(b))).toEqual([
      'a',
      'b',
      'c',
    ])
  })

  test("deleting an owner's rows by SQL takes their messages along", async () => {
    const { db, options, store } = await migrated(configure())
    await store.acquire(lease, fresh)
    await store.write(lease, { serial: 1, messages: [message(1)] })
    await db(options.tables.conversations).where({ owner_type: 'user', owner_id: '7' }).delete()
    expect(await db(options.tables.messages)).toEqual([])
  })

  test('writing to the cache deletes expired rows', async () => {
    const { db, options } = await migrated(configure())
    const cache = knexCache(db, options)
    await cache.set([{ key: 'old', value: 'old' }], 1)
    await sleep(5)
    await cache.set([{ key: 'new', value: 'new' }], Infinity)
    expect(await db(options.tables.cache).pluck('content')).toEqual(['new'])
  })
}

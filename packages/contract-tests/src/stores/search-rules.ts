import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ConversationFilter, ConversationStore, TurnStatus } from '@troupe/core'
import { lookalikes, range, type Rules } from './rules.ts'
import { begin, expire, fresh, message, newOwner, write, type Change } from './scene.ts'

/** Conversations of different owners that only this test's agent and label find, since the store need not be empty. */
function corner(store: ConversationStore) {
  const agent = randomUUID()
  const tenant = randomUUID()

  async function add(id: string, status?: TurnStatus, change: Change = {}) {
    const lease = await begin(store, { owner: newOwner(), id }, { ...fresh, agent })
    const turn = status && { messages: [message(1)], statuses: [{ turn: 1, status }] }
    await write(store, lease, { labels: { tenant }, ...turn, ...change })
    return lease
  }

  /** The ids on each page, as `a,b c,d`. */
  async function pages(filter: ConversationFilter, limit = 50) {
    const found: string[] = []
    let cursor: string | undefined
    do {
      const page = await store.search({ ...filter, limit, cursor })
      found.push(page.items.map(({ id }) => id).join())
      cursor = page.nextCursor
    } while (cursor !== undefined && found.length < 50)
    return found.join(' ')
  }

  async function assertFinds(filter: ConversationFilter, expected: string, limit?: number) {
    for (const scope of [{ agent }, { labels: { tenant } }]) {
      assert.equal(await pages({ ...scope, ...filter }, limit), expected)
    }
  }

  return { agent, tenant, add, pages, assertFinds }
}

export const searchRules: Rules<ConversationStore> = {
  async 'search describes a conversation as get does, with its owner'(store) {
    const { tenant, add } = corner(store)
    const { key } = await add('a', 'awaiting-approval', { release: true })
    const expected = { ...(await store.get(key)), owner: key.owner }
    assert.deepEqual([expected.status, expected.labels], ['awaiting-approval', { tenant }])
    assert.deepEqual(await store.search({ labels: { tenant }, limit: 9 }), { items: [expected] })
    for (const filter of [{}, { status: 'awaiting-approval' as const }]) {
      const { items } = await store.search({ ...filter, limit: 500 })
      assert.deepEqual(
        items.filter(({ owner }) => owner.id === key.owner.id),
        [expected],
      )
    }
  },

  async 'search pages across owners from the most recently active'(store) {
    const { add, assertFinds } = corner(store)
    const first = await add('a', 'complete')
    for (const id of 'bcd') await add(id, 'complete')
    await add('empty')
    await write(store, first, { messages: [message(2)] })
    await assertFinds({}, 'a,empty d,c b', 2)
    await assertFinds({ status: 'complete' }, 'a,d c,b', 2)
  },

  async "a conversation's status is that of its latest turn, whatever changes that"(store) {
    const { add, assertFinds } = corner(store)
    const lease = await add('a')
    const steps: [Change, TurnStatus | undefined][] = [
      [{ statuses: [{ turn: 1, status: 'failed' }] }, undefined],
      [{ messages: [message(1)] }, 'running'],
      [{ statuses: [{ turn: 1, status: 'awaiting-approval' }] }, 'awaiting-approval'],
      [{ messages: [message(2, 1, { role: 'tool' })] }, 'awaiting-approval'],
      [{ messages: [message(3, 2)], statuses: [{ turn: 1, status: 'rejected' }] }, 'running'],
      [{ messages: [message(2)], statuses: [{ turn: 2, status: 'complete' }] }, 'complete'],
      [{ statuses: [{ turn: 1, status: 'cancelled' }] }, 'complete'],
      [{ truncateFromSeq: 3 }, 'cancelled'],
      [{ messages: [message(4, 2, { role: 'note' })] }, 'running'],
      [{ messages: [message(5, 2, { role: 'tool' })], statuses: [{ turn: 2, status: 'failed' }] }, 'failed'],
      [{ truncateFromSeq: 1 }, undefined],
    ]
    let former: TurnStatus | undefined
    for (const [change, status] of steps) {
      await write(store, lease, change)
      assert.equal((await store.get(lease.key))?.status, status)
      assert.equal((await store.list(lease.key.owner, { limit: 1 })).items[0]?.status, status)
      await assertFinds({ status }, 'a')
      if (former && former !== status) await assertFinds({ status: former }, '')
      former = status
    }
  },

  async 'a turn that is running without a live run is found as interrupted'(store) {
    const { add, assertFinds } = corner(store)
    const crashed = await add('crashed', 'running')
    await add('closed', 'interrupted', { release: true })
    await add('live', 'running')
    await add('left', 'running', { release: true })
    await expire(store, crashed)
    assert.equal((await store.get(crashed.key))?.status, 'interrupted')
    assert.equal((await store.lastTurns(crashed.key, 1))[0]?.status, 'running')
    await assertFinds({ status: 'interrupted' }, 'left,closed crashed', 2)
    await assertFinds({ status: 'running' }, 'live', 1)
    await store.renew([crashed])
    await assertFinds({ status: 'running' }, 'live,crashed')
  },

  async 'labels replace those before them, and all of a filter must hold'(store) {
    const { agent, tenant, add, pages } = corner(store)
    const a = await add('a', 'complete', { labels: { tenant, plan: 'free', region: 'eu' } })
    await add('b', 'complete', { labels: { tenant, plan: 'paid', region: 'eu' } })
    await add('c', 'failed', { labels: { tenant, plan: 'paid' }, agent: `${agent} ` })
    assert.equal(await pages({ labels: { tenant, plan: 'paid' } }, 1), 'c b')
    assert.equal(await pages({ labels: { region: 'eu', plan: 'paid', tenant } }), 'b')
    assert.equal(await pages({ labels: { tenant, plan: 'paid' }, agent }), 'b')
    assert.equal(await pages({ labels: { tenant }, status: 'failed', agent }), '')
    assert.equal(await pages({ agent: `${agent} ` }), 'c')
    await write(store, a, { labels: { tenant, plan: 'paid' } })
    await write(store, a, { messages: [message(2)] })
    assert.deepEqual((await store.get(a.key))?.labels, { tenant, plan: 'paid' })
    assert.equal(await pages({ labels: { tenant, plan: 'paid' } }), 'a,c,b')
    assert.equal(await pages({ labels: { tenant, region: 'eu' } }), 'b')
    await write(store, a, { labels: {} })
    assert.equal(await pages({ labels: { tenant } }), 'c,b')
  },

  async 'the names and values of labels are exact, and there may be sixteen'(store) {
    const { tenant, add, pages } = corner(store)
    const labelsFor = (text: string) => [{ [tenant]: text }, { [text]: tenant }]
    for (const [index, text] of lookalikes.entries()) {
      const labels = Object.fromEntries(labelsFor(text).flatMap(Object.entries))
      assert.deepEqual((await store.get((await add(`${index}`, undefined, { labels })).key))?.labels, labels)
    }
    for (const [index, text] of lookalikes.entries()) {
      for (const labels of labelsFor(text)) assert.equal(await pages({ labels }), `${index}`)
    }
    const labels = Object.fromEntries(range(16).map((number) => [`${tenant}-${number}`, '😀'.repeat(255)]))
    await add('many', 'complete', { labels })
    assert.equal(await pages({ labels, status: 'complete' }), 'many')
  },

  async 'updatedBefore leaves out what was active then or since, and a deleted conversation is not found'(store) {
    const { add, assertFinds } = corner(store)
    const old = await add('old', 'complete')
    await sleep(30)
    const { updatedAt } = (await store.get((await add('new', 'complete')).key))!
    await assertFinds({ updatedBefore: updatedAt }, 'old')
    await assertFinds({ updatedBefore: updatedAt + 1, status: 'complete' }, 'new old', 1)
    await assertFinds({ updatedBefore: 0 }, '')
    await store.delete(old.key)
    await assertFinds({}, 'new')
  },
}

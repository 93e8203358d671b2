import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import type { Broadcaster, ChannelEvent } from '@troupe/core'
import { awkwardText, eventually, range, testRules, type Rules, type SuiteOptions } from './rules.ts'

export interface BroadcastScene {
  broadcaster: Broadcaster
  /** Joins a channel as a new client would, and resolves once it is listening. */
  listen(channel: string, onEvent: (event: unknown) => void): unknown
}

const patienceMs = 10_000
const largestTested = 2_000_000
const end = { type: 'end' }

/** Gives a function that sends a closing event, and gives all that came before it. */
async function join(scene: BroadcastScene, channel: string): Promise<() => Promise<unknown[]>> {
  const events: unknown[] = []
  await scene.listen(channel, (event) => events.push(event))
  const endAt = () => events.findIndex((event) => (event as ChannelEvent | undefined)?.type === end.type)
  return async () => {
    await scene.broadcaster.publish(channel, end)
    await eventually(async () => endAt() >= 0, 'an event arrived', patienceMs)
    return events.slice(0, endAt())
  }
}

async function assertCarried(scene: BroadcastScene, events: ChannelEvent[]) {
  const channel = randomUUID()
  const heard = await join(scene, channel)
  for (const event of events) await scene.broadcaster.publish(channel, event)
  assert.deepEqual(await heard(), events)
}

const rules: Rules<BroadcastScene> = {
  'an event arrives unchanged': (scene) =>
    assertCarried(scene, [
      { type: 'error', text: awkwardText, empty: '', none: null, nested: [{ seq: 2e9, share: 0.1, yes: true }] },
    ]),

  'events arrive once each, in the order in which they were sent': (scene) =>
    assertCarried(
      scene,
      range(100).map((seq) => ({ type: 'text-delta', seq })),
    ),

  async 'an event of maxBytes is carried, and maxBytes is 1,000 at least'(scene) {
    const { maxBytes = largestTested } = scene.broadcaster
    assert.ok(maxBytes >= 1000, `maxBytes is ${maxBytes}.`)
    const room = Math.min(maxBytes, largestTested) - JSON.stringify({ type: 'large', text: '' }).length
    await assertCarried(scene, [{ type: 'large', text: 'x'.repeat(room) }])
  },

  async 'every listener of a channel gets the event'(scene) {
    const channel = randomUUID()
    const listeners = [await join(scene, channel), await join(scene, channel)]
    await scene.broadcaster.publish(channel, { type: 'hello' })
    for (const heard of listeners) assert.deepEqual(await heard(), [{ type: 'hello' }])
  },

  async 'channels are compared exactly'(scene) {
    const own = randomUUID()
    const channels = ['a', 'A', 'a.1', 'a.12', 'a.*', 'a#', 'á'].map((name) => `${own}.${name}`)
    const listeners = await Promise.all(channels.map((channel) => join(scene, channel)))
    for (const channel of channels) await scene.broadcaster.publish(channel, { type: 'hello', channel })
    for (const [at, heard] of listeners.entries())
      assert.deepEqual(await heard(), [{ type: 'hello', channel: channels[at] }])
  },

  'a channel that nobody is on is no failure': ({ broadcaster }) =>
    broadcaster.publish(randomUUID(), { type: 'hello' }),
}

/** Adds one test for each rule of the `Broadcaster` contract. */
export function broadcasterSuite<Scene extends BroadcastScene>(options: SuiteOptions<Scene>) {
  testRules<Scene>(rules, options)
}

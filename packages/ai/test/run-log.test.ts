import { describe, expect, test, vi } from 'vitest'
import { cluster, textIn, typesOf, until } from './support/background.ts'
import { call, collect, failure, participant, spyTool } from './support/scripted.ts'

const chat = { participant, conversationId: 'chat' }
const place = { ...chat, create: true }

function setUpLog(replies, definition = {}, config = {}) {
  const shared = cluster(config)
  const writer = shared.join(replies)
  const { conversations } = shared.join().ai
  const follow = async () => (await conversations.follow(chat)) ?? Promise.reject(new Error('Nothing to follow.'))
  return { ...shared, ...writer, conversations, follow, agent: writer.ai.agent({ name: 'support', ...definition }) }
}

test('another process replays a live turn and follows it to its end, though the next has begun', async () => {
  const gate = Promise.withResolvers()
  const { agent, follow } = setUpLog([['One ', () => gate.promise, 'two.'], 'Next.'])
  const run = agent.stream('Go.', place)
  const follower = await until(follow)
  gate.resolve()
  const { runId } = await run.response
  await agent.stream('Again.', chat).response

  const events = await collect(follower)
  expect(textIn(events)).toBe('One two.')
  expect(events.map((event) => [event.runId, event.seq])).toEqual(events.map((_, at) => [runId, at + 1]))
  expect([events[0].type, events.at(-1).type]).toEqual(['start', 'finish'])
})

test.each(['broadcast', 'queue'])('a run started by %s is logged too, without its hidden events', async (method) => {
  const { agent, follow, start } = setUpLog(['Done.'], { withoutBroadcasting: ['step-start', 'step-finish'] })
  start({ agents: [agent] })
  await (await agent[method]('Go.', { ...place, channel: 'a' })).result?.()
  expect(typesOf(await collect(await follow()))).toEqual(['start', 'text-delta', 'finish'])
})

test('a run that carries on a turn logs the whole turn', async () => {
  const tools = [spyTool('look'), spyTool('pay', { needsApproval: true })]
  const calls = [call('look', { n: 1 }, 'a'), call('pay', { n: 2 }, 'b'), call('pay', { n: 3 }, 'c')]
  const { agent, follow } = setUpLog([['Checking.', ...calls], 'Paid.'], { tools })
  await agent.prompt('Go.', place)
  await agent.stream({ decisions: { b: true, c: { action: 'reject', result: 'No.' } } }, chat).response

  const events = await collect(await until(follow))
  expect(events.map(({ type, id, text }) => [type, id ?? text].join(' ').trim())).toEqual([
    'start',
    'step-start',
    'text-delta Checking.',
    'tool-call a',
    'tool-call b',
    'tool-call c',
    'tool-approval-request b',
    'tool-approval-request c',
    'tool-result a',
    'tool-result c',
    'step-finish',
    'tool-result b',
    'step-start',
    'text-delta Paid.',
    'step-finish',
    'finish',
  ])
})

test('a failure is the last event, in safe words', async () => {
  const { agent, follow } = setUpLog([failure('quota')])
  await expect(agent.stream('Go.', place).response).rejects.toThrow(/vendor said/)
  expect((await collect(await until(follow))).at(-1)).toMatchObject({
    type: 'error',
    code: 'quota',
    message: 'The model is not available.',
  })
})

describe('a follower', () => {
  test('gets an error when the writer has died', async () => {
    const { agent, follow, die } = setUpLog([() => new Promise(() => {})], {}, { leaseMs: 400 })
    agent.stream('Go.', place)
    const follower = await until(follow)
    void die()
    expect((await collect(follower)).at(-1)).toMatchObject({ type: 'error', code: 'connection' })
  })

  test('outlasts a silence longer than the lease', async () => {
    vi.useFakeTimers()
    const { agent, follow } = setUpLog([[() => new Promise((resolve) => setTimeout(resolve, 100_000)), 'Done.']])
    agent.stream('Go.', place)
    await vi.advanceTimersByTimeAsync(1)
    const events = collect(await follow())
    await vi.runAllTimersAsync().finally(() => vi.useRealTimers())
    expect(textIn(await events)).toBe('Done.')
  })

  test('can leave while it waits, and the run goes on', async () => {
    const gate = Promise.withResolvers()
    const { agent, follow } = setUpLog([[() => gate.promise, 'Done.']], { withoutBroadcasting: ['step-start'] })
    const run = agent.stream('Go.', place)
    const follower = await until(follow)
    await follower.next()
    const waiting = follower.next()
    await follower.return()
    expect((await waiting).done).toBe(true)
    gate.resolve()
    expect((await run.response).text).toBe('Done.')
  })

  test('must own the conversation, and gets nothing of a turn that is no longer the latest', async () => {
    const { agent, conversations, follow } = setUpLog(['One.', 'Two.'])
    await agent.stream('Go.', place).response
    await until(follow)
    const stranger = { ...chat, participant: { type: 'team', id: 7 } }
    await expect(conversations.follow(stranger)).rejects.toMatchObject({ code: 'conversation-not-found' })
    await agent.prompt('Again.', chat)
    expect(await conversations.follow(chat)).toBeUndefined()
  })

  test('is told when there is no run log', async () => {
    await expect(setUpLog([], {}, { runLog: undefined }).follow()).rejects.toThrow(/No run log is set up/)
  })
})

test('a log that is down for a while fails no run, and loses no event', async () => {
  const { ai, agent, follow, runLog } = setUpLog(['Done.'])
  const failed = vi.fn()
  ai.on('runLog.failed', failed)
  const append = vi.spyOn(runLog, 'append').mockRejectedValue(new Error('Down'))
  await agent.stream('Go.', place).response
  await until(() => expect(append.mock.lastCall[1].events.at(-1)).toContain('"finish"'))
  append.mockRestore()
  expect(typesOf(await collect(await until(follow)))).toEqual([
    'start',
    'step-start',
    'text-delta',
    'step-finish',
    'finish',
  ])
  expect(failed).toHaveBeenCalled()
})

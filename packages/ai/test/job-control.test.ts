import { approveAll, tool } from '@troupe/ai'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { cluster, textIn, until } from './support/background.ts'
import { studio } from './support/media.ts'
import { call, failure, outline, participant, scripted, spyTool } from './support/scripted.ts'

const place = { participant, conversationId: 'chat', create: true }
const chat = { participant, conversationId: 'chat' }
const channel = 'ticket.12'
const hour = 3_600_000
const never = () => new Promise(() => {})

function processOf(shared, replies, tools = [], own?) {
  const process = shared.join(replies, own)
  const agent = process.ai.agent({ name: 'support', tools, retries: 0, maxSteps: 40 })
  const [completed, failed] = [vi.fn(), vi.fn()]
  const handler = agent.handler('notify', { completed, failed })
  const work = (options?) => process.start({ agents: [agent], handlers: [handler], ...options })
  const asked = (count = 1) => until(() => expect(process.requests).toHaveLength(count))
  return { ...process, agent, handler, completed, failed, work, asked }
}

const promptsIn = (request) => outline(request).filter((line) => line.startsWith('user'))

describe('one conversation’s jobs', () => {
  test('reach the model in the order queued, behind a run that is no job, though nobody awaits each call', async () => {
    const gate = Promise.withResolvers()
    const { agent, work, requests, asked } = processOf(cluster(), [[() => gate.promise, '0'], '1', '2', '3', '4'])
    const live = agent.prompt('Live', place)
    await asked()
    work()
    const slowToRead = new File(['Notes'], 'notes.txt')
    const jobs = await Promise.all([
      agent.queue('A', { ...chat, attachments: [slowToRead] }),
      ...['B', 'C', 'D'].map((text) => agent.queue(text, chat)),
    ])
    gate.resolve()
    await Promise.all([live, ...jobs.map((job) => job.result())])
    expect(promptsIn(requests[4]).filter((line) => line.length < 10)).toEqual(
      ['Live', 'A', 'B', 'C', 'D'].map((text) => `user ${text}`),
    )
  })

  test('are both answered, in order, when the first meets a passing failure', async () => {
    const { agent, work, requests } = processOf(cluster(), [failure('overloaded'), 'One.', 'Two.'])
    const jobs = [await agent.queue('A', place), await agent.queue('B', place)]
    work({ backoffMs: 30 })
    await Promise.all(jobs.map((job) => job.result()))
    expect(outline(requests[2])).toEqual(['user A', 'assistant One.', 'user B'])
  })

  test('hold no slot and use up no attempt while a run that is no job has the conversation', async () => {
    const gate = Promise.withResolvers()
    const { ai, agent, work, asked } = processOf(cluster(), [[() => gate.promise, 'Live.'], 'Other.', 'Queued.'])
    const started = []
    ai.on('job.started', ({ runId, attempt }) => started.push([runId, attempt]))
    const live = agent.prompt('Live', place)
    await asked()
    const waiting = await agent.queue('A', chat)
    work({ concurrency: 1 })
    const other = await agent.queue('B', { participant })
    expect((await other.result()).text).toBe('Other.')
    gate.resolve()
    await live
    expect((await waiting.result()).text).toBe('Queued.')
    expect(started).toEqual([
      [other.id, 1],
      [waiting.id, 1],
    ])
  })
})

describe('cancelling', () => {
  test.each([
    ['without a participant', {}],
    ['with one', { participant }],
    ['that is delayed', { delayMs: hour }],
  ])('a waiting job %s keeps it from running, and tells everyone', async (_, options) => {
    const shared = cluster()
    const { agent, handler, failed, work, requests } = processOf(shared, ['Paid.'])
    const job = await agent.queue('Pay.', { ...options, handler, channel })
    expect([await job.cancel(), await job.cancel()]).toEqual([true, false])
    await expect(job.result()).rejects.toMatchObject({ code: 'cancelled' })
    work()
    await until(() => expect(failed.mock.calls[0][0].code).toBe('cancelled'))
    expect(shared.events).toMatchObject([{ type: 'error', code: 'cancelled' }])
    expect(requests).toEqual([])
  })

  test.each([
    ['without a participant', {}],
    ['with one', { participant }],
  ])('a job %s stops it in another process', async (_, options) => {
    const shared = cluster()
    const worker = processOf(shared, [never], [spyTool('pay')])
    const job = await processOf(shared, []).agent.queue('Pay.', options)
    worker.work()
    await worker.asked()
    expect(await job.cancel()).toBe(true)
    await expect(job.result()).rejects.toMatchObject({ code: 'cancelled' })
    const { items } = await worker.ai.admin.conversations()
    expect(items.map(({ status }) => status)).toEqual(options.participant ? ['cancelled'] : [])
  })

  test('a job that has ended changes nothing, also while its handler runs', async () => {
    const { agent, handler, completed, work } = processOf(cluster(), ['Paid.'])
    const job = await agent.queue('Pay.', { handler })
    completed.mockImplementation(job.cancel)
    work()
    expect((await job.result()).text).toBe('Paid.')
    expect([completed.mock.settledResults[0].value, await job.cancel()]).toEqual([false, false])
  })

  test('a job that a deploy has interrupted cancels its turn', async () => {
    const shared = cluster()
    const [web, old] = [processOf(shared, []), processOf(shared, [never])]
    const job = await web.agent.queue('Pay.', place)
    old.work()
    await old.asked()
    await old.ai.close()
    expect((await web.ai.conversations.get(chat)).status).toBe('interrupted')
    expect(await job.cancel()).toBe(true)
    expect((await web.ai.conversations.get(chat)).status).toBe('cancelled')
  })

  test('a job that waits leaves the run that it waits for alone', async () => {
    const gate = Promise.withResolvers()
    const { agent, work, asked } = processOf(cluster(), [[() => gate.promise, 'Live.']])
    const live = agent.prompt('Live', place)
    await asked()
    work()
    expect(await (await agent.queue('A', chat)).cancel()).toBe(true)
    gate.resolve()
    expect((await live).text).toBe('Live.')
  })

  test('a media job stops its request', async () => {
    const main = studio()
    main.image.generate.mockImplementation(never)
    const { ai, start } = cluster().join([], { providers: { main } })
    const job = await ai.image.queue('A lighthouse')
    start()
    await until(() => expect(main.image.generate).toHaveBeenCalled())
    expect(await job.cancel()).toBe(true)
    expect(main.image.generate.mock.calls[0][0].signal.aborted).toBe(true)
  })

  test('a conversation reaches its running and waiting jobs, and only its owner can', async () => {
    const { ai, agent, work, requests, asked } = processOf(cluster(), [never, 'Later.'])
    const jobs = [await agent.queue('A', place), await agent.queue('B', place)]
    const stranger = { ...chat, participant: { type: 'user', id: 'stranger' } }
    await expect(ai.conversations.cancel(stranger)).rejects.toMatchObject({ code: 'conversation-not-found' })
    work()
    await asked()
    expect(await ai.conversations.cancel(chat)).toBe(true)
    for (const job of jobs) await expect(job.result()).rejects.toMatchObject({ code: 'cancelled' })
    expect(requests).toHaveLength(1)
    expect((await (await agent.queue('C', chat)).result()).text).toBe('Later.')
  })

  test('a conversation says that it stopped a job that had no worker yet', async () => {
    const { ai, agent } = processOf(cluster(), [])
    await agent.queue('A', place)
    expect([await ai.conversations.cancel(chat), await ai.conversations.cancel(chat)]).toEqual([true, false])
  })

  test('a conversation stops its live run though the queue hangs', async () => {
    const shared = cluster()
    const { ai, agent, asked } = processOf(shared, [never], [], { queue: { ...shared.queue, cancel: never } })
    const live = agent.prompt('Live', place)
    await asked()
    void ai.conversations.cancel(chat)
    await expect(live).rejects.toMatchObject({ code: 'cancelled' })
  })
})

describe('a key', () => {
  test('gives the job that holds it with its conversation, and leaves no other behind', async () => {
    const { ai, agent, work, requests } = processOf(cluster(), ['Paid.'])
    const queue = () => agent.queue('Pay.', { participant, key: 'order-12' })
    const [first, second] = await Promise.all([queue(), queue()])
    expect(second).toMatchObject({ id: first.id, conversationId: first.conversationId })
    work()
    expect((await second.result()).text).toBe('Paid.')
    expect([requests.length, (await ai.conversations.list({ participant })).items.length]).toEqual([1, 1])
  })

  test('is not shared between participants, conversations, agents or kinds of job', async () => {
    const { ai } = cluster().join([], { providers: { main: studio(), text: scripted([]) } })
    const [support, sales] = ['support', 'sales'].map((name) => ai.agent({ name, model: 'text' }))
    const key = 'order-12'
    const jobs = await Promise.all([
      support.queue('A', { key }),
      sales.queue('A', { key }),
      support.queue('A', { key, participant }),
      support.queue('A', { key, ...place }),
      support.queue('A', { key, participant: { type: 'user', id: 'stranger' } }),
      ai.image.queue('A', { key }),
      ai.speak.queue('A', { key }),
    ])
    expect(new Set(jobs.map(({ id }) => id)).size).toBe(7)
  })
})

test('a delayed job holds up none of its conversation’s', async () => {
  const shared = cluster()
  const { agent, work } = processOf(shared, ['Now.'])
  const later = await agent.queue('Remind me.', { ...place, delayMs: hour })
  work()
  expect((await (await agent.queue('Hi.', chat)).result()).text).toBe('Now.')
  expect(await shared.queue.state(later.id)).toBe('pending')
})

test('queueing outlasts a short outage of the store', async () => {
  const shared = cluster()
  vi.spyOn(shared.conversations, 'get').mockRejectedValueOnce(new Error('Restarting'))
  const job = await processOf(shared, []).agent.queue('Pay.', place)
  expect(await shared.queue.state(job.id)).toBe('pending')
})

test('a job whose push failed does not run when it arrives after all', async () => {
  const shared = cluster()
  const push = (job) => shared.queue.push(job).then(() => Promise.reject(new Error('No answer')))
  const web = processOf(shared, [], [], { queue: { ...shared.queue, push } })
  await expect(web.agent.queue('Pay.', { handler: web.handler })).rejects.toMatchObject({ code: 'connection' })
  const worker = processOf(shared, ['Paid.'])
  worker.work()
  await until(() => expect(worker.failed).toHaveBeenCalled())
  expect(worker.requests).toEqual([])
})

describe('a worker leaves a job for another', () => {
  test.each([
    ['agent', { agents: [] }, {}],
    ['handler', { handlers: [] }, {}],
    ['broadcaster', {}, { broadcaster: undefined }],
  ])('when it lacks the %s, which uses up no attempt', async (_, lacking, own) => {
    const shared = cluster()
    const [able, unable] = [processOf(shared, () => 'Done.'), processOf(shared, [], [], own)]
    const left = vi.fn()
    unable.ai.on('job.failed', left)
    unable.work({ ...lacking, attempts: 1 })
    const jobs = await Promise.all(
      Array.from({ length: 20 }, () => able.agent.queue('Go.', { handler: able.handler, channel })),
    )
    await until(() => expect(left.mock.calls.length).toBeGreaterThan(60))
    able.work({ attempts: 1 })
    await Promise.all(jobs.map((job) => job.result()))
    expect(able.completed).toHaveBeenCalledTimes(20)
    expect(left.mock.lastCall[0]).toMatchObject({ attempt: 1, willRetry: true })
  })

  test('when it lacks the tool that was approved', async () => {
    const shared = cluster()
    const pay = spyTool('pay', { needsApproval: true })
    const [able, unable] = [processOf(shared, [call('pay', { n: 1 }), 'Paid.'], [pay]), processOf(shared, [])]
    const { pendingApprovals } = await able.agent.prompt('Pay.', place)
    const left = vi.fn()
    unable.ai.on('job.failed', left)
    unable.work({ attempts: 1 })
    const job = await able.agent.queue(approveAll(pendingApprovals), chat)
    await until(() => expect(left.mock.calls.length).toBeGreaterThan(1))
    able.work()
    expect((await job.result()).text).toBe('Paid.')
    expect(pay.execute).toHaveBeenCalledOnce()
  })

  test('when it has given the job up, and lacks the handler that is to hear of that', async () => {
    const shared = cluster()
    const [web, unable] = [processOf(shared, []), processOf(shared, [])]
    const job = await web.agent.queue('Go.', { handler: web.handler, channel })
    const worker = unable.work({ agents: [], handlers: [], unclaimedMs: 50 })
    const publish = shared.broadcaster.publish.getMockImplementation()
    shared.broadcaster.publish.mockImplementation((...given) => (void worker.close(), publish(...given)))
    await until(() => expect(shared.events).toHaveLength(1))
    web.work({ agents: [] })
    await expect(job.result()).rejects.toThrow(/no handler "notify"/)
    expect([web.failed.mock.calls.length, shared.events.length]).toEqual([1, 1])
  })

  test('and logs it in the end when no worker has even its handler', async () => {
    const log = vi.spyOn(console, 'error').mockImplementationOnce(() => {})
    const { agent, handler, work } = processOf(cluster(), [])
    work({ handlers: [], unclaimedMs: 30 })
    await expect((await agent.queue('Go.', { handler })).result()).rejects.toMatchObject({ code: 'config' })
    expect(log.mock.lastCall[1].message).toMatch(/no handler "notify"/)
  })
})

describe('ai.close', () => {
  test('hands a job over after its running tool, any number of times, at no cost in attempts', async () => {
    const shared = cluster()
    const pay = spyTool('pay')
    const job = await processOf(shared, []).agent.queue('Pay.', { participant, channel })
    for (let n = 0; n < 30; n++) {
      const old = processOf(shared, [call('pay', { n })], [pay])
      await new Promise((resolve) => {
        pay.execute.mockImplementationOnce(async () => resolve(old.ai.close()))
        old.work({ attempts: 1, backoffMs: hour })
      })
    }
    const heir = processOf(shared, ['Paid.'], [pay])
    const started = vi.fn()
    heir.ai.on('job.started', started)
    heir.work()
    expect((await job.result()).text).toBe('Paid.')
    expect([pay.execute.mock.calls.length, started.mock.calls[0][0].attempt]).toEqual([30, 1])
    const seqs = shared.events.map(({ seq }) => seq)
    expect(seqs).toEqual([...new Set(seqs)].sort((a, b) => a - b))
    expect([textIn(shared.events), shared.events.some(({ type }) => type === 'error')]).toEqual(['Paid.', false])
  })

  test('hands over a media job that outlasts its time limit', async () => {
    const shared = cluster()
    const main = studio()
    main.image.generate.mockImplementationOnce(never)
    const [old, heir] = [0, 1].map(() => shared.join([], { providers: { main } }))
    const job = await heir.ai.image.queue('A lighthouse')
    old.start({ attempts: 1, backoffMs: hour })
    await until(() => expect(main.image.generate).toHaveBeenCalled())
    await old.ai.close({ timeoutMs: 0 })
    heir.start()
    expect((await job.result()).images).toHaveLength(1)
  })

  test('leaves an instance that starts no worker', async () => {
    const { ai } = cluster().join()
    await ai.close()
    expect(() => ai.work()).toThrow(/is closing/)
  })
})

test('a queued run pauses for an answer, and goes on with a queued one', async () => {
  const shared = cluster()
  const pick = tool({ name: 'pick', description: 'Asks.', output: z.object({ choice: z.string() }) })
  const { agent, work, requests } = processOf(shared, [call('pick', {}), 'Blue it is.'], [pick])
  work()
  const { status, pendingInputs } = await (await agent.queue('Ask me.', { ...place, channel })).result()
  expect([status, ...shared.events.slice(-2).map(({ type }) => type)]).toEqual([
    'awaiting-input',
    'tool-input-request',
    'finish',
  ])
  const answer = (output) => agent.queue({ decisions: { [pendingInputs[0].id]: { action: 'answer', output } } }, chat)
  await expect((await answer({ choice: 1 })).result()).rejects.toThrow(/Nothing was decided/)
  expect((await (await answer({ choice: 'blue' })).result()).text).toBe('Blue it is.')
  expect(outline(requests[1]).at(-1)).toContain('blue')
})

test('deleting a conversation takes its prompts and replies from the queue and the run log', async () => {
  const shared = cluster()
  const { ai, agent, work, asked } = processOf(shared, ['Secret.', ['Half', never]])
  const append = vi.spyOn(shared.runLog, 'append')
  work()
  const jobs = [await agent.queue('A', place), await agent.queue('B', place), await agent.queue('C', place)]
  await asked(2)
  await ai.conversations.delete(chat)
  for (const job of jobs) {
    await expect(job.result()).rejects.toMatchObject({ code: 'conversation-not-found' })
    expect([await shared.queue.state(job.id), await shared.queue.outcome(job.id)]).toEqual([undefined, undefined])
  }
  expect(new Set(append.mock.calls.map(([{ id }]) => id)).size).toBe(2)
  for (const [key] of append.mock.calls) expect(await shared.runLog.read(key, 0)).toBeUndefined()
})

test('a deletion that failed at the queue can be repeated', async () => {
  const shared = cluster()
  const remove = vi.fn(shared.queue.delete.bind(shared.queue)).mockRejectedValueOnce(new Error('Down'))
  const { ai, agent } = processOf(shared, [], [], { queue: { ...shared.queue, delete: remove } })
  const job = await agent.queue('A', place)
  await expect(ai.conversations.delete(chat)).rejects.toMatchObject({ code: 'connection' })
  await expect(ai.conversations.delete(chat)).rejects.toMatchObject({ code: 'conversation-not-found' })
  expect(await shared.queue.state(job.id)).toBeUndefined()
})

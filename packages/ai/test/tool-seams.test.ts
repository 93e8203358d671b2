import { approveAll, askForInput, file, tool, turnEvents, withFiles, withSources } from '@troupe/ai'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { cluster, until } from './support/background.ts'
import { call, collect, failureOf, outline, participant, setUp, spyTool } from './support/scripted.ts'

const chat = { participant, conversationId: 'chat', create: true }
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted)
const stored = async (ai) => (await ai.conversations.messages({ ...chat, internal: true })).items
const interrupted = (ai) => until(async () => expect((await ai.conversations.get(chat)).status).toBe('interrupted'))

describe('emit', () => {
  function execute(_input, { emit }) {
    emit({ name: 'progress', data: { done: 1 }, id: 'p' })
    emit({ name: 'tick', data: 1, transient: true })
    emit({ name: 'progress', data: { done: 2n }, id: 'p' })
    emit({ name: 'card', data: 'a' })
    return 'ok'
  }

  test('streams every event, and stores the last of each id and none that is transient', async () => {
    const { ai, requests } = setUp([call('billing', { task: 'Go.' }), call('work', { n: 1 }), 'Worked.', 'Done.'])
    const heard = vi.fn()
    ai.on('data', heard)
    const billing = ai.agent({ name: 'billing', tools: [spyTool('work', { execute })] })
    const events = await collect(ai.agent({ name: 'desk', tools: [billing] }).stream('x', chat))
    const origin = { type: 'data', agent: 'billing', parentCallId: ofType(events, 'tool-call')[0].id }
    const kept = [
      { ...origin, name: 'progress', data: { done: '2' }, id: 'p' },
      { ...origin, name: 'card', data: 'a' },
    ]
    expect(ofType(events, 'data')).toEqual([
      { ...origin, name: 'progress', data: { done: 1 }, id: 'p' },
      { ...origin, name: 'tick', data: 1, transient: true },
      ...kept,
    ])
    expect(ofType(turnEvents(await stored(ai)), 'data')).toEqual(kept)
    expect(heard).toHaveBeenCalledTimes(4)
    expect(JSON.stringify(requests)).not.toContain('progress')
  })

  test('in a queued run reaches the channel, and what was stored outlasts a crash', async () => {
    const shared = cluster({ leaseMs: 60 })
    const doomed = shared.join([call('work', { n: 1 })])
    const heir = shared.join(['Done.'])
    async function dying(input, scope) {
      execute(input, scope)
      await until(async () => expect(ofType(turnEvents(await stored(heir.ai)), 'data')).toHaveLength(2))
      await until(() => expect(ofType(shared.events, 'data')).toHaveLength(4))
      return doomed.die()
    }
    const agents = [doomed, heir].map(({ ai }) =>
      ai.agent({ name: 'desk', tools: [spyTool('work', { execute: dying })] }),
    )
    const job = await agents[1].queue('x', { ...chat, channel: 'c' })
    doomed.start({ agents: [agents[0]] })
    await interrupted(heir.ai)
    heir.start({ agents: [agents[1]] })
    await job.result()
    expect(ofType(await collect(await heir.ai.conversations.follow(chat)), 'data')).toHaveLength(2)
  })
})

describe('a generator', () => {
  const report = (execute) => tool({ name: 'report', description: '', execute })
  const both = async function* () {
    yield 'half'
    yield 'all'
  }

  test.each([
    [both, ['half', 'all']],
    [
      async function* () {
        yield 'half'
        return 'all'
      },
      ['half'],
    ],
    [
      function* () {
        yield 'half'
        yield withSources('all', [{ title: 'a' }])
      },
      ['half', 'all'],
    ],
  ])('runs, shows its progress, and gives its last value as the result', async (execute, progress) => {
    const { ai, requests } = setUp([call('report'), 'ok'])
    const events = await collect(ai.agent({ tools: [report(execute)] }).stream('x'))
    expect(ofType(events, 'tool-progress').map(({ output }) => output)).toEqual(progress)
    expect(outline(requests[1]).at(-1)).toBe('result all')
  })

  test('keeps its progress on the server with its result, and tool middleware can change both', async () => {
    const { ai } = setUp([call('report'), 'ok', call('report'), 'ok'])
    const hidden = ai.agent({ tools: [report(both)], withoutBroadcasting: ['tool-result'] }).stream('x')
    expect(JSON.stringify(await collect(hidden.outward()))).not.toMatch(/"half"|"all"/)

    const mask = { tool: async (call, next) => (await next({ ...call, progress: () => call.progress('…') }), '…') }
    const events = await collect(ai.agent({ tools: [report(both)], middleware: [mask] }).stream('x'))
    expect(events.flatMap(({ output }) => output ?? [])).toEqual(['…', '…', '…'])
  })

  test('is ended when its run is cancelled', async () => {
    const ended = Promise.withResolvers()
    async function* endless() {
      try {
        for (;;) yield await new Promise((resolve) => setTimeout(resolve, 1))
      } finally {
        ended.resolve(true)
      }
    }
    const run = setUp([call('report')])
      .ai.agent({ tools: [report(endless)] })
      .stream('x')
    for await (const { type } of run) if (type === 'tool-progress') break
    expect(await ended.promise).toBe(true)
  })
})

test('a readOnly call that a crash interrupted runs again, in a sub-agent too', async () => {
  const shared = cluster({ leaseMs: 60 })
  const doomed = shared.join([call('billing', { task: 'Look.' }), call('look', { n: 1 })])
  const heir = shared.join(['Seen.', 'Done.'])
  const look = spyTool('look', { readOnly: true })
  look.execute.mockImplementationOnce(() => doomed.die())
  const agentOf = ({ ai }) => ai.agent({ name: 'desk', tools: [ai.agent({ name: 'billing', tools: [look] })] })
  void agentOf(doomed)
    .prompt('x', chat)
    .catch(() => {})
  await interrupted(heir.ai)
  await agentOf(heir).resume(chat)
  expect(outline(heir.requests[0]).at(-1)).toBe('result look 1')
})

test("a tool's metadata reaches step and tool middleware", async () => {
  const seen = []
  const reader = {
    step: (step, next) => (seen.push(step.tools[0].metadata), next(step)),
    tool: (call, next) => (seen.push(call.metadata), next(call)),
  }
  const { ai } = setUp([call('pay', { n: 1 }), 'ok'])
  await ai.agent({ tools: [spyTool('pay', { metadata: { risk: 'high' } })], middleware: [reader] }).prompt('x')
  expect(seen).toEqual(Array(3).fill({ risk: 'high' }))
})

test("a result's sources are the run's, beside its files, from a sub-agent and after an approval", async () => {
  const source = { title: 'Terms', text: 'Thirty days.' }
  const execute = () => withSources(withFiles('found', [file.fromText('Terms.')]), [source])
  const { ai, requests } = setUp([call('billing', { task: 'Find.' }), call('find', { n: 1 }), 'Found.', 'Done.'])
  const billing = ai.agent({ name: 'billing', tools: [spyTool('find', { execute, needsApproval: true })] })
  const agent = ai.agent({ name: 'desk', tools: [billing] })
  const { pendingApprovals } = await agent.prompt('x', chat)
  const { sources, events } = await agent.stream(approveAll(pendingApprovals), chat).response

  expect(sources).toEqual([source])
  expect(ofType(events, 'source')).toMatchObject([{ source, agent: 'billing' }])
  expect(ofType(turnEvents(await stored(ai)), 'source')).toEqual(ofType(events, 'source'))
  expect(outline(requests[2]).slice(2)).toEqual(['result found', expect.anything(), expect.stringContaining('Terms.')])
})

describe('a tool without execute', () => {
  const output = z.object({ choice: z.enum(['a', 'b']), sure: z.boolean().default(true) })
  const pick = tool({ name: 'pick', description: 'Asks.', input: z.object({ n: z.number() }), output })
  const answer = (id, choice = 'a') => ({ decisions: { [id]: { action: 'answer', output: { choice } } } })

  test('pauses the run until a valid answer comes, and takes one answer however many are sent', async () => {
    const { ai, requests } = setUp([[call('pick', { n: 1 }, 'q'), call('look', { n: 2 })], 'Done.'])
    const agent = ai.agent({ name: 'desk', tools: [pick, spyTool('look')] })
    const paused = await agent.stream('x', chat).response
    const request = {
      id: 'q',
      tool: 'pick',
      input: { n: 1 },
      schema: expect.objectContaining({ required: ['choice'] }),
    }
    expect(paused).toMatchObject({ status: 'awaiting-input', pendingInputs: [request], pendingApprovals: [] })
    expect(paused.events.slice(-2)).toMatchObject([
      { type: 'tool-input-request', ...request },
      { status: 'awaiting-input' },
    ])
    expect(turnEvents(await stored(ai)).slice(-2)).toEqual(
      paused.events.slice(-2).map((event) => ({ ...event, conversationId: undefined })),
    )

    await expect(agent.prompt(answer('q', 'z'), chat)).rejects.toThrow(/answer for "q" \(pick\) is not valid/)
    await expect(agent.prompt({ decisions: { q: true } }, chat)).rejects.toMatchObject({ code: 'approval-mismatch' })
    expect(await ai.conversations.pendingInputs(chat)).toEqual([request])
    const outcomes = await Promise.allSettled([agent.prompt(answer('q'), chat), agent.prompt(answer('q', 'b'), chat)])
    expect(outcomes.map(({ value, reason }) => value?.text ?? reason.code)).toEqual(['Done.', 'conversation-busy'])
    await expect(agent.prompt(answer('q'), chat)).rejects.toMatchObject({ code: 'approval-mismatch' })
    expect(outline(requests[1]).slice(-2)).toEqual(['result {"choice":"a","sure":true}', 'result look 2'])
  })

  test('beside an approval is decided together with it, and remaining never answers it', async () => {
    const pay = spyTool('pay', { needsApproval: true })
    const { ai } = setUp([[call('pick', { n: 1 }, 'q'), call('pay', { n: 2 }, 'p')], 'Done.'])
    const agent = ai.agent({ name: 'desk', tools: [pick, pay] })
    expect(await agent.prompt('x', chat)).toMatchObject({ status: 'awaiting-approval', pendingInputs: [{ id: 'q' }] })
    for (const wrong of [
      { decisions: { p: true }, remaining: true },
      answer('q'),
      { ...answer('p'), remaining: false },
    ])
      await expect(agent.prompt(wrong, chat)).rejects.toMatchObject({ code: 'approval-mismatch' })
    expect((await agent.prompt({ ...answer('q'), remaining: true }, chat)).text).toBe('Done.')
    expect(pay.execute).toHaveBeenCalledOnce()
  })

  test('in a sub-agent of a queued run is answered once, although the worker that took the answer dies', async () => {
    const shared = cluster({ leaseMs: 60 })
    const doomed = shared.join([call('billing', { task: 'Ask.' }), call('pick', { n: 1 }, 'q'), () => doomed.die()])
    const heir = shared.join(['Picked.', 'Done.'])
    const agents = [doomed, heir].map(({ ai }) =>
      ai.agent({ name: 'desk', tools: [ai.agent({ name: 'billing', tools: [pick] })] }),
    )
    doomed.start({ agents: [agents[0]] })
    const paused = await (await agents[1].queue('x', chat)).result()
    expect(paused).toMatchObject({ status: 'awaiting-input', pendingInputs: [{ id: 'q', agent: 'billing' }] })
    const job = await agents[1].queue(answer('q'), chat)
    await until(() => expect(doomed.requests).toHaveLength(3))
    heir.start({ agents: [agents[1]] })
    expect((await job.result()).text).toBe('Done.')
    expect(outline(heir.requests[0])).toEqual(['user Ask.', 'call pick {"n":1}', 'result {"choice":"a","sure":true}'])
  })

  test('can be declined, or be closed by a new prompt', async () => {
    const { ai, requests } = setUp([call('pick', { n: 1 }, 'q'), call('pick', { n: 1 }, 'r'), 'ok'])
    const resolved = vi.fn()
    ai.on('input.resolved', resolved)
    const agent = ai.agent({ name: 'desk', tools: [pick] })
    await agent.prompt('one', chat)
    expect((await agent.prompt({ decisions: { q: false } }, chat)).status).toBe('rejected')
    await agent.prompt('two', chat)
    await agent.prompt('three', chat)
    expect(outline(requests[2]).filter((line) => line.startsWith('error'))).toEqual([
      'error A person declined to answer.',
      'error This call was not run.',
    ])
    expect(resolved.mock.calls).toMatchObject([
      [{ request: { id: 'q' } }],
      [{ request: { id: 'r' }, superseded: true }],
    ])
  })

  test('needs a remembered run and an output schema', async () => {
    await expect(
      setUp([])
        .ai.agent({ tools: [pick] })
        .prompt('x'),
    ).rejects.toThrow(/waits for an answer.*participant/)
    expect(() => tool({ name: 'a', description: '' })).toThrow(/either execute, or an output schema/)
  })
})

describe('askForInput', () => {
  const schema = { type: 'string' }
  const book = () =>
    spyTool('book', {
      execute(_input, { answer }) {
        if (!answer) return askForInput({ message: 'From?', schema, state: 'private' })
        return answer.state === 'private'
          ? askForInput({ message: 'To?', schema, state: [answer.output] })
          : [...answer.state, answer.output]
      },
    })
  const answer = (id, output) => ({ decisions: { [id]: { action: 'answer', output } } })

  test('calls the tool once more for each answer, and an answer that is sent twice does not answer the next question', async () => {
    const booking = book()
    const { ai, requests } = setUp([call('book', { n: 1 }, 'b'), 'Booked.'])
    const agent = ai.agent({ name: 'desk', tools: [booking] })
    const first = await agent.stream('x', chat).response
    expect(first.pendingInputs).toEqual([{ id: 'b', tool: 'book', input: { n: 1 }, schema, message: 'From?' }])
    expect(JSON.stringify([first, await stored(ai)])).not.toContain('private')
    await expect(agent.prompt(answer('b', 1), chat)).rejects.toMatchObject({ code: 'invalid-request' })

    const [next] = (await agent.prompt(answer('b', 'Oslo'), chat)).pendingInputs
    await expect(agent.prompt(answer('b', 'Oslo'), chat)).rejects.toMatchObject({ code: 'approval-mismatch' })
    expect((await agent.prompt(answer(next.id, 'Rome'), chat)).text).toBe('Booked.')
    expect([booking.execute.mock.calls.length, outline(requests[1]).at(-1)]).toEqual([3, 'result ["Oslo","Rome"]'])
  })

  test('fails a run that nothing remembers', async () => {
    const error = await failureOf(
      setUp([call('book', { n: 1 })])
        .ai.agent({ tools: [book()] })
        .prompt('x'),
    )
    expect(error.cause.message).toMatch(/needs a remembered run/)
  })
})

test("a reply's files and the provider's own calls can be read from its step, also when the turn is read again", async () => {
  const chart = { mediaType: 'image/png', name: 'chart.png', base64: 'AAECAw==' }
  const used = (fields) => ({ type: 'provider-call', call: { id: 's', ...fields } })
  const { ai, requests } = setUp([
    [used({ name: 'webSearch', input: { query: 'q' } }), used({ output: 3 }), { type: 'file', ...chart }],
    'ok',
  ])
  const agent = ai.agent({ name: 'desk' })
  const first = await agent.stream('x', chat).response
  const step = { files: [chart], providerCalls: [{ id: 's', name: 'webSearch', input: { query: 'q' }, output: 3 }] }
  for (const response of [first, await agent.resume(chat)])
    expect(response).toMatchObject({ files: [chart], steps: [step] })
  expect(ofType(first.events, 'file')).toEqual([{ type: 'file', ...chart }])
  const { content } = (await stored(ai))[1].parts[1]
  expect([...(await ai.conversations.file({ ...chat, fileId: content.id })).bytes]).toEqual([0, 1, 2, 3])
  await agent.prompt('y', chat)
  expect(outline(requests[1])).toEqual(['user x', expect.stringContaining('chart.png'), 'user y'])
})

test('a stored turn gives the events that its run sent', async () => {
  const thought = { type: 'reasoning-delta', text: 'Hm.' }
  const { ai } = setUp([
    [thought, 'Asking.', call('billing', { task: 'Look.' })],
    call('look', { n: 1 }),
    'Seen.',
    'Done.',
  ])
  const agent = ai.agent({ name: 'desk', tools: [ai.agent({ name: 'billing', tools: [spyTool('look')] })] })
  const [start, ...rest] = await collect(agent.stream('x', chat))
  const { conversationId: _, ...finish } = rest.pop()
  expect(turnEvents(await stored(ai))).toEqual([
    { type: 'start', runId: '', messageId: start.messageId },
    ...rest,
    finish,
  ])
})

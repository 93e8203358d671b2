import { approveAll, Refusal, requireApproval, tool, turnEvents } from '@troupe/ai'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { cluster, textIn, until } from './support/background.ts'
import { call, collect, failure, failureOf, outline, participant, setUp, spyTool, stall } from './support/scripted.ts'

const chat = { participant, conversationId: 'chat', create: true }
const toolsOf = (request) => request.tools.map(({ name }) => name)
const stored = async (ai) => (await ai.conversations.messages({ ...chat, internal: true })).items

test("a call's middleware is added inside the agent's, and one that is in both runs once", async () => {
  const order = []
  const named = (name) => ({ step: (step, next) => (order.push(name), next(step)) })
  const { ai } = setUp(['ok'], { middleware: [named('instance')] })
  const guard = named('agent')
  await ai.agent({ middleware: [guard] }).prompt('x', { middleware: [guard, named('call')] })
  expect(order).toEqual(['instance', 'agent', 'call'])
})

test('middleware brings tools and instructions, to sub-agents too but not to titles or summaries', async () => {
  const note = spyTool('note')
  const notes = { tools: () => [note], instructions: ({ agent, prompt }) => `${agent} notes ${prompt}` }
  const replies = [call('billing', { task: 'Pay.' }), call('note', { n: 1 }), 'Noted.', 'Done.', 'Short.']
  const { ai, requests } = setUp(({ model }) => (model === 'small' ? 'Title' : replies.shift()), {
    middleware: [notes],
    titleModel: 'main/cheapest',
  })
  await ai.agent({ name: 'desk', instructions: 'Help.', tools: [ai.agent({ name: 'billing' })] }).prompt('Hi.', chat)
  await ai.summarize('Long.')

  const sent = requests.map((request) => [request.instructions.slice(0, 30), toolsOf(request)])
  expect(sent).toContainEqual(['Help.\n\ndesk notes Hi.', ['billing', 'note']])
  expect(sent).toContainEqual(['billing notes Pay.', ['note']])
  expect(requests.filter(({ instructions }) => !instructions.includes('notes')).map(toolsOf)).toEqual([[], []])
  expect(note.execute).toHaveBeenCalledOnce()
})

describe('what a step offers is all that it can run', () => {
  test.each([
    ['removed', (step) => ({ ...step, tools: step.tools.filter(({ name }) => name !== 'pay') })],
    ['ruled out by toolChoice', (step) => ({ ...step, toolChoice: 'none' })],
  ])('a tool that was %s is refused like an unknown one', async (_, change) => {
    const pay = spyTool('pay')
    const { ai, requests } = setUp([call('pay', { n: 1 }), 'ok'])
    await ai
      .agent({ tools: [pay, spyTool('look')], middleware: [{ step: (step, next) => next(change(step)) }] })
      .prompt('x')
    expect(pay.execute).not.toHaveBeenCalled()
    expect(outline(requests[1]).at(-1)).toMatch(/^error There is no tool named "pay"\. The tools are: (look|none)\.$/)
  })

  test('also for a process that takes the step up after a crash', async () => {
    const shared = cluster({ leaseMs: 60 })
    const pay = spyTool('pay')
    const doomed = shared.join([[call('look', { n: 1 }), call('pay', { n: 1 })]])
    const look = spyTool('look', { execute: () => doomed.die() })
    const hide = { step: (step, next) => next({ ...step, tools: step.tools.slice(0, 1) }) }
    void doomed.ai
      .agent({ name: 'desk', tools: [look, pay], middleware: [hide] })
      .prompt('x', chat)
      .catch(() => {})
    const heir = shared.join(['ok'])
    await until(async () => expect((await heir.ai.conversations.get(chat)).status).toBe('interrupted'))

    await heir.ai.agent({ name: 'desk', tools: [look, pay] }).resume(chat)
    expect(pay.execute).not.toHaveBeenCalled()
  })

  test('a tool that step middleware adds runs, and one that asks for approval runs in another process', async () => {
    const shared = cluster()
    const [look, pay] = [spyTool('look'), spyTool('pay', { needsApproval: true })]
    const purposes = []
    const adder = {
      step(step, next) {
        purposes.push(step.purpose)
        return next(step.index === 0 ? { ...step, tools: [...step.tools, look, pay] } : step)
      },
    }
    const first = shared.join([[call('look', { n: 1 }), call('pay', { n: 2 })]])
    const second = shared.join([call('look', { n: 3 }), 'ok'])
    const agentOf = ({ ai }) => ai.agent({ name: 'desk', middleware: [adder] })
    const { pendingApprovals } = await agentOf(first).prompt('x', chat)
    await expect(second.ai.agent({ name: 'desk' }).prompt(approveAll(pendingApprovals), chat)).rejects.toThrow(
      /no tool "pay"/,
    )
    await agentOf(second).prompt(approveAll(pendingApprovals), chat)

    expect([look.execute.mock.calls.length, pay.execute.mock.calls.length]).toEqual([1, 1])
    expect([toolsOf(first.requests[0]), second.requests.length]).toEqual([['look', 'pay'], 2])
    expect(purposes).toEqual([undefined, 'tools', undefined, undefined])
  })

  test("a whole tool takes the place of the agent's own of that name", async () => {
    const pay = spyTool('pay')
    const strict = { step: (step, next) => next({ ...step, tools: [...step.tools, requireApproval(pay)] }) }
    const { ai, requests } = setUp([call('pay', { n: 1 })])
    const { status } = await ai.agent({ name: 'desk', tools: [pay], middleware: [strict] }).prompt('x', chat)
    expect([status, toolsOf(requests[0]), pay.execute.mock.calls]).toEqual(['awaiting-approval', ['pay'], []])
  })

  test('a job without a participant is saved if middleware gives it tools, so that none runs twice', async () => {
    const shared = cluster({ leaseMs: 60 })
    const pay = spyTool('pay')
    const middleware = [{ step: (step, next) => next({ ...step, tools: [pay] }) }]
    const doomed = shared.join([call('pay', { n: 1 }), () => doomed.die()])
    const heir = shared.join(['Paid.'])
    const agents = [doomed, heir].map(({ ai }) => ai.agent({ name: 'desk', middleware }))
    const job = await agents[1].queue('Pay.')
    doomed.start({ agents: [agents[0]] })
    await until(() => expect(doomed.requests).toHaveLength(2))
    heir.start({ agents: [agents[1]] })
    expect((await job.result()).text).toBe('Paid.')
    expect(pay.execute).toHaveBeenCalledOnce()
  })
})

describe('text middleware', () => {
  const mask = {
    async *text(pieces) {
      let held = ''
      for await (const piece of pieces) {
        const [, ready, digits] = /^(.*?)(\d*)$/s.exec(held + piece)
        held = digits
        yield ready.replace(/\d{8}/g, '[card]')
      }
      yield held.replace(/\d{8}/g, '[card]')
    },
  }

  test('covers the stream, the store and the response, and leaves other parts in their places', async () => {
    const source = { type: 'source', source: { url: 'https://example.com' } }
    const { ai, requests } = setUp([
      ['It is 1234', source, '5678', call('look', { n: 1 })],
      ['Or 8765', '4321.'],
    ])
    const agent = ai.agent({ name: 'desk', tools: [spyTool('look')], middleware: [mask] })
    const { text, events, sources } = await agent.stream('x', chat).response
    expect([text, textIn(events), sources.length]).toEqual(['It is [card]\n\nOr [card].', text, 1])
    expect(outline(requests[1]).slice(1)).toEqual(['assistant It is [card]', 'call look {"n":1}', 'result look 1'])
    expect(JSON.stringify(await stored(ai))).not.toMatch(/1234 ?5678|87654321/)
  })

  test('covers an answer that is stopped', async () => {
    const { ai } = setUp([['Use 12345678 or 8765', stall]])
    const run = ai.agent({ name: 'desk', middleware: [mask] }).stream('x', chat)
    for await (const { type } of run) if (type === 'text-delta') break
    expect((await stored(ai))[1]).toMatchObject({ partial: true, parts: [{ text: 'Use [card] or ' }] })
  })

  test('nests with the first outermost, starts afresh with each attempt, and may leave text unread', async () => {
    const shout = {
      async *text(pieces) {
        for await (const piece of pieces) yield piece.toUpperCase()
      },
    }
    const first = {
      async *text(pieces) {
        for await (const piece of pieces) return yield `${piece} cut`
      },
    }
    const { ai } = setUp([['lost', failure('overloaded')], ['one', 'two', call('look', { n: 1 })], 'end'])
    const { text } = await ai.agent({ tools: [spyTool('look')], middleware: [shout, first] }).prompt('x')
    expect(text).toBe('ONE CUT\n\nEND CUT')
  })

  test("cannot pass a provider's failure off as a whole reply, and its own failure is not retried", async () => {
    const swallow = {
      async *text(pieces) {
        try {
          yield* pieces
        } catch {}
      },
    }
    const cut = setUp([['Half', failure('quota')]])
    await expect(cut.ai.agent({ middleware: [swallow] }).prompt('x')).rejects.toMatchObject({ code: 'quota' })

    const own = new TypeError('Mine.')
    const { ai, requests } = setUp([['Bad', stall]])
    const broken = {
      async *text(pieces) {
        for await (const _ of pieces) yield Promise.reject(own)
      },
    }
    expect(await failureOf(ai.agent({ middleware: [broken] }).prompt('x'))).toBe(own)
    expect(requests).toHaveLength(1)
  })
})

test("what an agent's or a call's middleware hides is hidden from the title's model too", async () => {
  const hiding = (word) => ({
    step(step, next) {
      const messages = JSON.parse(JSON.stringify(step.messages).replaceAll(step.context[word], '…'))
      return next({ ...step, messages })
    },
  })
  const { ai, requests } = setUp(() => 'ok', { titleModel: 'main/cheapest' })
  const context = z.object({ card: z.string(), pin: z.number().transform(String) })
  const agent = ai.agent({ name: 'desk', context, middleware: [hiding('card')] })
  await agent.prompt('Card 4111, pin 99.', { ...chat, context: { card: '4111', pin: 99 }, middleware: [hiding('pin')] })
  await ai.close()
  expect(requests.map(outline)).toEqual([['user Card …, pin ….'], ['user Card …, pin ….']])
})

describe('state', () => {
  const notes = {
    name: 'notes',
    instructions: ({ state = [] }) => `Notes: ${state.join()}`,
    tools: (run) => [spyTool('note', { execute: ({ n }) => run.setState([...(run.state ?? []), n]) })],
  }

  test('is saved with the result of the tool that set it, reaches later turns, and is taken back by a truncation', async () => {
    const shared = cluster()
    const agentOf = (replies) => {
      const { ai, requests } = shared.join(replies)
      return { ai, requests, agent: ai.agent({ name: 'desk', middleware: [notes], history: { maxTurns: 0 } }) }
    }
    await agentOf([[call('note', { n: 1 }), call('note', { n: 2 })], 'ok']).agent.prompt('one', chat)
    await agentOf(['ok']).agent.prompt('two', chat)
    await failureOf(agentOf([call('note', { n: 3 }), failure('quota')]).agent.prompt('three', chat))
    const { ai, agent, requests } = agentOf(() => 'ok')
    await agent.prompt('four', chat)
    const reply = (await stored(ai)).find(({ turn, role }) => turn === 3 && role === 'assistant')
    await ai.conversations.truncate({ ...chat, messageId: reply.id })
    await agent.resume(chat)
    await agent.prompt('other', { participant })
    expect(requests.map(({ instructions }) => instructions)).toEqual(['Notes: 1,2,3', 'Notes: 1,2', 'Notes: '])
  })

  test('that a step set goes with its reply', async () => {
    const seen = []
    const counter = {
      name: 'count',
      step: (step, next, run) => (seen.push(run.state), run.setState((run.state ?? 0) + 1), next(step)),
    }
    const { ai } = setUp(() => 'ok')
    const agent = ai.agent({ name: 'desk', middleware: [counter] })
    for (const text of ['one', 'two']) await agent.prompt(text, chat)
    await ai.conversations.truncate({ ...chat, messageId: (await stored(ai)).at(-1).id })
    await agent.resume(chat)
    expect(seen).toEqual([undefined, 1, 1])
  })

  test("in a sub-agent is that sub-agent's own, and outlasts a pause", async () => {
    const replies = [call('billing', { task: 'Pay.' }), call('note', { n: 1 }), call('pay', { n: 1 }), 'Paid.', 'Done.']
    const { ai, requests } = setUp(replies, { middleware: [notes] })
    const billing = ai.agent({ name: 'billing', tools: [spyTool('pay', { needsApproval: true })] })
    const agent = ai.agent({ name: 'desk', tools: [billing] })
    await agent.prompt(approveAll((await agent.prompt('x', chat)).pendingApprovals), chat)
    expect(requests.slice(3).map(({ instructions }) => instructions)).toEqual(['Notes: 1', 'Notes: '])
  })

  test.each([
    [[{ step: (_step, _next, run) => run.setState(1) }], /needs a name/],
    [[{ name: 'a', step: (_step, _next, run) => run.setState({ at: new Date() }) }], /state\.at of the middleware "a"/],
    [[notes, { ...notes }], /Two middleware are named "notes"/],
  ])('that could not be kept is a config error', async (middleware, message) => {
    await expect(setUp(['ok']).ai.agent({ middleware }).prompt('x')).rejects.toThrow(message)
  })

  test('and events of a run that is refused while it opens leave nothing behind', async () => {
    const eager = { name: 'eager', instructions: (run) => (run.setState(1), run.emit({ name: 'hi', data: 1 }), 'Hi.') }
    const { ai } = setUp(['ok'])
    const agent = ai.agent({ name: 'desk', middleware: [eager] })
    await expect(agent.prompt('x', { ...chat, tools: [{}] })).rejects.toMatchObject({ code: 'config' })
    expect((await ai.conversations.list({ participant })).items).toEqual([])
    const events = await collect(agent.stream('x', chat))
    expect(events.slice(0, 2).map(({ type }) => type)).toEqual(['start', 'data'])
    expect((await stored(ai)).map(({ role }) => role)).toEqual(['user', 'data', 'assistant'])
  })
})

describe('a checkpoint', () => {
  const digest = {
    async step(step, next, run) {
      if (run.prompt !== 'cut' || step.index > 0 || step.purpose) return next(step)
      const reply = await run.ask({ purpose: 'digest', messages: step.messages.slice(0, -1) })
      await run.checkpoint([{ role: 'user', note: true, parts: reply.parts }, run.history.at(-1)])
      return next({ ...step, messages: run.history })
    },
  }

  test('stands for all before it, which stays stored but is neither loaded nor sent', async () => {
    const { ai, store, requests } = setUp(['1', 'Digest', '2', '3'])
    const agent = ai.agent({ name: 'desk', middleware: [digest] })
    await agent.prompt('one', chat)
    const { usage, text, events } = await agent.stream('cut', chat).response
    const acquire = vi.spyOn(store, 'acquire')
    await agent.prompt('three', chat)

    expect([usage.inputTokens, text, textIn(events)]).toEqual([20, '2', '2'])
    expect(outline(requests[3])).toEqual(['user Digest', 'user cut', 'assistant 2', 'user three'])
    expect((await acquire.mock.results[0].value).messages.map(({ role }) => role)).toEqual(['checkpoint', 'assistant'])
    expect(outline({ messages: (await ai.conversations.messages(chat)).items })).toHaveLength(6)
  })

  test('inside a turn leaves that turn whole for decisions, and for a prompt that is sent again', async () => {
    const { ai, requests } = setUp(['1', 'Digest', call('pay', { n: 1 }), 'Paid.'])
    const agent = ai.agent({ name: 'desk', tools: [spyTool('pay', { needsApproval: true })], middleware: [digest] })
    await agent.prompt('one', { ...chat, messageId: 'm1' })
    const { pendingApprovals } = await agent.prompt('cut', { ...chat, messageId: 'm2' })
    await agent.prompt(approveAll(pendingApprovals), chat)
    expect(outline(requests[3])).toEqual(['user Digest', 'user cut', 'call pay {"n":1}', 'result pay 1'])
    expect((await agent.prompt('one', { ...chat, messageId: 'm1' })).text).toBe('1')
    expect((await agent.prompt('cut', { ...chat, messageId: 'm2' })).text).toBe('Paid.')
  })

  test("of a sub-agent cuts nothing of its parent's history", async () => {
    const { ai, requests } = setUp(['1', call('billing', { task: 'cut' }), 'Digest', 'Paid.', '2', '3'])
    const agent = ai.agent({ name: 'desk', tools: [ai.agent({ name: 'billing', middleware: [digest] })] })
    for (const text of ['one', 'two', 'three']) await agent.prompt(text, chat)
    expect(outline(requests[3])).toEqual(['user Digest', 'user cut'])
    expect(outline(requests[5])[0]).toBe('user one')
  })

  test('cannot be saved while a call is open', async () => {
    const early = { tool: (_call, _next, run) => run.checkpoint([]) }
    const { ai } = setUp([call('look', { n: 1 })])
    const error = await failureOf(ai.agent({ tools: [spyTool('look')], middleware: [early] }).prompt('x'))
    expect(error.cause.message).toMatch(/only between steps/)
  })
})

test('a reply that middleware sets aside is still counted', async () => {
  const twice = { step: async (step, next) => (await next(step), next(step)) }
  const own = { step: async (step, next) => (await next(step), 'Mine.') }
  const { ai } = setUp(() => 'ok')
  const used = async (each) => (await ai.agent({ middleware: [each] }).prompt('x')).usage.inputTokens
  expect([await used(twice), await used(own)]).toEqual([20, 10])
})

describe('a Refusal', () => {
  const refuse = () => Promise.reject(new Refusal('Your limit is used up.', { status: 402 }))
  const shown = { type: 'error', code: 'refused', message: 'Your limit is used up.' }

  test.each([
    ['step middleware', { middleware: [{ step: refuse }] }],
    [
      'text middleware',
      {
        middleware: [
          {
            async *text() {
              yield await refuse()
            },
          },
        ],
      },
    ],
    ['a tool', { tools: [tool({ name: 'look', description: '', execute: refuse })] }],
  ])('from %s ends the run with its words, live and when the turn is read again', async (_, settings) => {
    const { ai } = setUp([['Hm', call('look')]])
    const run = ai.agent({ name: 'desk', ...settings }).stream('x', chat)
    expect((await collect(run.outward())).at(-1)).toEqual(shown)
    expect(await failureOf(run.response)).toBeInstanceOf(Refusal)
    expect(turnEvents(await stored(ai)).at(-1)).toEqual(shown)
  })

  test('from a sub-agent in a queued run reaches the channel and the caller, and is not retried', async () => {
    const shared = cluster()
    const { ai, start, requests } = shared.join([call('billing', { task: 'Pay.' })])
    const agent = ai.agent({ name: 'desk', tools: [ai.agent({ name: 'billing', middleware: [{ prompt: refuse }] })] })
    start({ agents: [agent] })
    const error = await failureOf((await agent.queue('x', { channel: 'c' })).result())
    expect([error instanceof Refusal, error.status, requests.length]).toEqual([true, 402, 1])
    expect(shared.events.at(-1)).toMatchObject(shown)
  })
})

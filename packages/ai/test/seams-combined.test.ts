import { AiError, approveAll, askForInput, Refusal } from '@troupe/ai'
import { describe, expect, test, vi } from 'vitest'
import { until } from './support/background.ts'
import { call, collect, failureOf, participant, setUp, spyTool, stall, usage } from './support/scripted.ts'

const chat = { participant, conversationId: 'chat', create: true }
const stored = async (ai) => (await ai.conversations.messages({ ...chat, internal: true })).items
const storedInputTokens = async (ai) =>
  (await stored(ai)).reduce((sum, each) => sum + (each.usage?.inputTokens ?? 0), 0)

describe('a decision', () => {
  test('reaches a sub-agent whose data has replaced data from before it began', async () => {
    const show = spyTool('show', { execute: ({ n }, { emit }) => emit({ name: 'progress', id: 'bar', data: n }) })
    const pay = spyTool('pay', { needsApproval: true })
    const { ai } = setUp([
      call('show', { n: 1 }),
      call('billing', { task: 'Pay.' }),
      call('show', { n: 2 }),
      call('pay', { n: 3 }),
      'Paid.',
      'Done.',
    ])
    const agent = ai.agent({ name: 'desk', tools: [show, ai.agent({ name: 'billing', tools: [show, pay] })] })
    const { pendingApprovals } = await agent.prompt('x', chat)
    expect((await agent.prompt(approveAll(pendingApprovals), chat)).text).toBe('Done.')
    expect(pay.execute).toHaveBeenCalledOnce()
  })

  test('is never asked for inside a sub-agent whose call is over', async () => {
    const forgiving = { tool: (invocation, next) => next(invocation).catch(() => 'That did not work.') }
    const pay = spyTool('pay', { needsApproval: true })
    const broken = spyTool('broken', { execute: () => Promise.reject(new Error('Down.')) })
    const { ai } = setUp([
      call('billing', { task: 'Pay.' }),
      [call('pay', { n: 1 }), call('broken', { n: 1 })],
      call('pay', { n: 2 }),
    ])
    const billing = ai.agent({ name: 'billing', tools: [pay, broken] })
    const response = await ai.agent({ name: 'desk', tools: [billing, pay], middleware: [forgiving] }).prompt('x', chat)
    expect(response.pendingApprovals.map(({ input }) => input)).toEqual([{ n: 2 }])
    expect(await ai.conversations.pendingApprovals(chat)).toEqual(response.pendingApprovals)
  })

  test("about a call's approval does not fit the question that the call asks later, nor approve the rest of that pause", async () => {
    const ask = spyTool('ask', {
      needsApproval: true,
      execute: () => askForInput({ message: 'Sure?', schema: { type: 'boolean' } }),
    })
    const pay = spyTool('pay', { needsApproval: true })
    const { ai } = setUp([
      [call('ask', { n: 1 }, 'a'), call('billing', { task: 'Pay.' })],
      call('pay', { n: 10 }),
      call('pay', { n: 9000 }),
      'Paid.',
    ])
    const agent = ai.agent({ name: 'desk', tools: [ask, ai.agent({ name: 'billing', tools: [pay] })] })
    await agent.prompt(approveAll((await agent.prompt('x', chat)).pendingApprovals), chat)
    const late = agent.prompt({ decisions: { a: false }, remaining: true }, chat)
    await expect(late).rejects.toMatchObject({ code: 'approval-mismatch' })
    expect(pay.execute.mock.calls.map(([input]) => input)).toEqual([{ n: 10 }])
  })

  test('that was saved is reported, although its run is stopped during that write', async () => {
    const pay = spyTool('pay', { needsApproval: true })
    const { ai, store } = setUp([call('pay', { n: 1 }), 'Paid.'])
    const agent = ai.agent({ name: 'desk', tools: [pay] })
    const resolved = vi.fn()
    ai.on('approval.resolved', resolved)
    const { pendingApprovals } = await agent.prompt('x', chat)
    const stop = new AbortController()
    const write = store.write
    vi.spyOn(store, 'write').mockImplementationOnce((...given) => (stop.abort(), write(...given)))
    await failureOf(agent.prompt(approveAll(pendingApprovals), { ...chat, signal: stop.signal }))
    await agent.resume(chat)
    expect([pay.execute.mock.calls.length, resolved.mock.calls.length]).toEqual([1, 1])
  })
})

describe('the tools of a step', () => {
  test('are found again with the state that middleware had at that step', async () => {
    const pay = spyTool('pay', { needsApproval: true })
    const seen = []
    const payOnce = {
      name: 'pay-once',
      step(step, next, run) {
        seen.push(run.state)
        if (run.state) return next(step)
        run.setState('offered')
        return next({ ...step, tools: [...step.tools, pay] })
      },
    }
    const { ai } = setUp([call('pay', { n: 1 }), 'Paid.'])
    const agent = ai.agent({ name: 'desk', middleware: [payOnce] })
    await agent.prompt(approveAll((await agent.prompt('x', chat)).pendingApprovals), chat)
    expect(pay.execute).toHaveBeenCalledOnce()
    expect(seen).toEqual([undefined, undefined, 'offered'])
  })

  test('do not grow when a second attempt ends before the middleware that removes one', async () => {
    const pay = spyTool('pay')
    const secondOpinion = {
      async step(step, next) {
        const first = await next(step)
        return next(step).catch(() => first)
      },
    }
    let requests = 0
    const guard = {
      step(step, next) {
        if (++requests % 2 === 0) throw new Refusal('Too many requests.')
        return next({ ...step, tools: [] })
      },
    }
    const { ai } = setUp([call('pay', { n: 1 }), 'No.'])
    await ai.agent({ tools: [pay], middleware: [secondOpinion, guard] }).prompt('x')
    expect(pay.execute).not.toHaveBeenCalled()
  })

  test("do not include the agent's own tool of the same name, when middleware no longer adds its own", async () => {
    const [real, rehearsal] = [spyTool('pay'), spyTool('pay', { needsApproval: true })]
    const rehearse = { step: (step, next) => next(step.purpose ? step : { ...step, tools: [rehearsal] }) }
    const { ai } = setUp([call('pay', { n: 1 }), 'Paid.'])
    const agent = ai.agent({ name: 'desk', tools: [real], middleware: [rehearse] })
    const { pendingApprovals } = await agent.prompt('x', chat)
    const error = await failureOf(agent.prompt(approveAll(pendingApprovals), chat))
    expect(error).toMatchObject({ code: 'config', message: expect.stringContaining('purpose') })
    expect(real.execute).not.toHaveBeenCalled()
  })
})

describe('tokens that were billed count in the turn', () => {
  async function stopped(agent, requests, count) {
    const run = agent.stream('x', chat)
    await until(() => expect(requests).toHaveLength(count))
    await run.cancel()
  }

  test('when the reply that was cut short is replaced', async () => {
    const { ai, requests } = setUp([[usage, 'Hal', stall], 'Whole.'])
    const agent = ai.agent({ name: 'desk' })
    await stopped(agent, requests, 1)
    expect((await agent.resume(chat)).usage.inputTokens).toBe(20)
  })

  test('when it is stopped before its first word', async () => {
    const { ai, requests } = setUp([[usage, stall]])
    await stopped(ai.agent({ name: 'desk' }), requests, 1)
    expect(await storedInputTokens(ai)).toBe(10)
  })

  test("when it is stopped in a sub-agent's reply", async () => {
    const { ai, requests } = setUp([call('billing', { task: 'Look.' }), [usage, 'Hal', stall]])
    await stopped(ai.agent({ name: 'desk', tools: [ai.agent({ name: 'billing' })] }), requests, 2)
    expect(await storedInputTokens(ai)).toBe(20)
  })
})

describe('text middleware', () => {
  const mask = {
    async *text(pieces) {
      yield (await collect(pieces)).join('').replace(/\d{4}/g, '[pin]')
    },
  }

  test('gets a text in one stretch, although empty reasoning comes between its pieces', async () => {
    const { ai } = setUp([['12', { type: 'reasoning-delta', text: '' }, '34']])
    expect((await ai.agent({ middleware: [mask] }).prompt('x')).text).toBe('[pin]')
  })

  test("cannot be got around by giving the reply of run.ask as the step's", async () => {
    const cheap = { step: (step, _next, run) => run.ask({ purpose: 'cheap', messages: step.messages }) }
    const { ai } = setUp(['It is 1234.'])
    await expect(ai.agent({ middleware: [mask, cheap] }).prompt('x')).rejects.toThrow('Pass that request to next')
  })
})

test('a reply that cannot be stored fails its turn, and leaves the conversation free', async () => {
  const spoil = { step: async (step, next) => ({ ...(await next(step)), cacheKey: 1n }) }
  const { ai } = setUp(['Hello.', 'Again.'])
  const agent = ai.agent({ name: 'desk' })
  await failureOf(agent.prompt('x', { ...chat, middleware: [spoil] }))
  expect(await ai.conversations.get(chat)).toMatchObject({ status: 'failed', live: false })
  expect((await agent.prompt('y', chat)).text).toBe('Again.')
})

test("a prompt that middleware answers is not left for the model by a stop during the turn's first write", async () => {
  const { ai, store, requests } = setUp(['Here is how.'])
  const decline = { prompt: (prompt, next) => (prompt.kind === 'prompt' ? 'I cannot help with that.' : next(prompt)) }
  const agent = ai.agent({ name: 'desk', middleware: [decline] })
  const stop = new AbortController()
  const write = store.write
  vi.spyOn(store, 'write').mockImplementationOnce((...given) => (stop.abort(), write(...given)))
  await failureOf(agent.prompt('x', { ...chat, signal: stop.signal }))
  expect((await agent.resume(chat)).text).toBe('I cannot help with that.')
  expect(requests).toHaveLength(0)
})

test('state goes with the reply of its step, although data was saved before that', async () => {
  const seen = []
  const counter = {
    name: 'counter',
    step(step, next, run) {
      seen.push(run.state)
      run.setState((run.state ?? 0) + 1)
      run.emit({ name: 'status', id: 'status', data: 'Thinking' })
      return next(step)
    },
  }
  const { ai } = setUp(['One.', 'Two.'])
  const agent = ai.agent({ name: 'desk', middleware: [counter] })
  await agent.prompt('x', chat)
  const reply = (await stored(ai)).find(({ role }) => role === 'assistant')
  await ai.conversations.truncate({ ...chat, messageId: reply.id })
  await agent.resume(chat)
  expect(seen).toEqual([undefined, undefined])
})

test('a prompt that is stored only by the last write of its run still ends the pause before it', async () => {
  const { ai, store } = setUp([call('pay', { n: 1 })])
  const agent = ai.agent({ name: 'desk', tools: [spyTool('pay', { needsApproval: true })] })
  await agent.prompt('x', chat)
  vi.spyOn(store, 'write').mockRejectedValueOnce(new AiError('config', 'The store is read-only.'))
  await failureOf(agent.prompt('y', chat))
  const prompts = (await stored(ai)).filter(({ role }) => role === 'user')
  expect(prompts.map(({ status }) => status)).toEqual(['cancelled', 'failed'])
})

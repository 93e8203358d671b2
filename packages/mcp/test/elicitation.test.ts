import { memoryStore } from '@troupe/ai/memory'
import { createMcpHandler } from '@modelcontextprotocol/server'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { call, participant, setUp } from '../../ai/test/support/scripted.ts'
import { bookingServer } from './support/booking-server.ts'
import { mcpHttpServer, says } from './support/http-server.ts'
import { connect, resultOf } from './support/use.ts'

function remote() {
  const calls = []
  const handler = createMcpHandler(bookingServer)
  function fetch(url, init) {
    const { method, params } = JSON.parse(init.body)
    if (method === 'tools/call') calls.push(params)
    return handler.fetch(new Request(url, init))
  }
  return { calls, options: { url: 'http://127.0.0.1:4/mcp', fetch } }
}

/** Each turn has a runtime and a connection of its own, as it would in another process. */
function chat(options, tool = 'book') {
  const conversations = memoryStore()
  return async (prompt, reply = 'Done.') => {
    const { ai, requests } = setUp([typeof prompt === 'string' ? call(tool, { city: 'Oslo' }) : reply, reply], {
      conversations,
    })
    const agent = ai.agent({ name: 'desk', tools: await connect(options).tools() })
    return Object.assign(await agent.prompt(prompt, { participant, conversationId: 'chat', create: true }), {
      requests,
    })
  }
}

const answer = ({ pendingInputs: [{ id }] }, output) => ({ decisions: { [id]: { action: 'answer', output } } })
const local = { command: process.execPath, args: [join(import.meta.dirname, 'support/local-server.ts'), 'booking'] }

test.each([
  ['remote', () => remote().options],
  ['local', () => local],
])("a %s server's questions pause the run, which any process can carry on", { timeout: 60_000 }, async (_, options) => {
  const say = chat(options())
  const first = await say('Book a room.')
  expect(first).toMatchObject({
    status: 'awaiting-input',
    pendingInputs: [
      { tool: 'book', input: { city: 'Oslo' }, message: 'How many nights?', schema: { required: ['nights'] } },
    ],
  })
  expect(JSON.stringify(first.pendingInputs)).not.toContain('offer-17')

  const second = await say(answer(first, { nights: 2 }))
  expect(second.pendingInputs).toMatchObject([{ message: 'In whose name?' }])
  const third = await say(answer(second, { name: 'Ada' }))
  expect(third.pendingInputs).toMatchObject([{ message: 'Book 2 nights for Ada?' }])
  const last = await say(answer(third, { sure: true }))
  expect(last.status).toBe('complete')
  expect(JSON.stringify(last.requests[0].messages)).toContain('Booked Oslo: 2 nights for Ada.')
  expect(JSON.stringify(last.requests[0].messages)).not.toContain('offer-17')
})

test('an answer that does not fit the form is refused, and a declined question sends nothing', async () => {
  const { calls, options } = remote()
  const say = chat(options)
  const paused = await say('Book a room.')
  await expect(say(answer(paused, { nights: 'two' }))).rejects.toThrow('nights')
  expect((await say({ decisions: { [paused.pendingInputs[0].id]: false } }, 'Then not.')).pendingInputs).toEqual([])
  expect(calls).toHaveLength(1)
})

test('a run that is not remembered does not offer to answer, and the model hears why the call failed', async () => {
  const { calls, options } = remote()
  expect(await resultOf(await connect(options).tools(), 'book', { city: 'Oslo' })).toMatchObject({
    isError: true,
    output: expect.stringMatching(/elicitation/),
  })
  expect(calls[0]._meta['io.modelcontextprotocol/clientCapabilities']).toEqual({})
})

test('a server that only asks to be called again is, with its state', async () => {
  const { calls, options } = remote()
  expect((await resultOf(await connect(options).tools(), 'wait')).output).toBe('Ready.')
  expect(calls.map(({ requestState }) => requestState)).toEqual([undefined, 'queued'])
})

test('a server of an earlier revision, whose questions cannot outlast a connection, is not offered answers', async () => {
  const server = await mcpHttpServer({ book: says('Booked.') })
  await chat({ url: server.url })('Book a room.')
  expect(server.calls).toHaveLength(1)
  expect(server.requests.map(({ body }) => body).join()).not.toContain('elicitation')
})

test('as middleware, a server brings its tools and its instructions', async () => {
  const { ai, requests } = setUp([call('hotel_wait'), 'Done.'])
  const middleware = [connect(remote().options).middleware({ prefix: 'hotel' })]
  const { steps } = await ai.agent({ instructions: 'Be brief.', middleware }).prompt('Go.')
  expect(requests[0].instructions).toMatch(/^Be brief\.[^]*hotel[^]*Never book twice\.$/)
  expect(steps[0].toolResults[0].output).toBe('Ready.')
})

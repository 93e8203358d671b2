import { json, sse } from '@troupe/contract-tests'
import { expect, test } from 'vitest'
import { answer, ask, eventsOf, message, text } from './messages.ts'

const search = { type: 'server_tool_use', id: 's1', name: 'web_search', input: { query: 'tides' } }
const page = { type: 'web_search_result', url: 'https://example.com', title: 'Tides' }
const found = { type: 'web_search_tool_result', tool_use_id: 's1', content: [{ ...page, encrypted_content: 'Eq' }] }
const refund = (id) => ({ type: 'tool_use', id, name: 'refund', input: { order: '7' } })

/** A stream whose first event already holds some of the reply. */
function beginningWith(fields, rest) {
  const [start, ...events] = eventsOf(message(rest, { stop_reason: fields.stop_reason ? null : 'end_turn' }))
  const later = events.map((event) =>
    'index' in event ? { ...event, index: event.index + fields.content.length } : event,
  )
  return sse([{ ...start, message: { ...start.message, ...fields } }, ...later])
}

test.each([false, true])(
  'a server tool’s use can be read, without its encrypted data (streamed: %s)',
  async (stream) => {
    const { providerCalls, parts } = await ask({ stream }, answer(message([search, found, text('Noon.')]), stream))
    expect(providerCalls).toEqual([{ id: 's1', name: 'webSearch', input: { query: 'tides' }, output: [page] }])
    expect(parts[1].opaque).toEqual(found)
  },
)

test('content and an ending inside message_start are kept', async () => {
  const resumed = await ask({ stream: true }, beginningWith({ content: [found] }, [text('Noon.')]))
  expect(resumed.parts).toMatchObject([{ opaque: found }, { text: 'Noon.' }])
  const paused = await ask({ stream: true }, beginningWith({ content: [search], stop_reason: 'pause_turn' }, []))
  expect(paused).toMatchObject({ parts: [{ opaque: search }], finishReason: 'paused' })
})

test('a restated call is one call, and two with equal input are two', async () => {
  const reply = beginningWith({ content: [refund('a')] }, [refund('a'), refund('b')])
  expect((await ask({ stream: true }, reply)).toolCalls.map(({ id }) => id)).toEqual(['a', 'b'])
})

test('an unknown ending is named', async () => {
  expect(await ask({}, json(message([text('Hi')], { stop_reason: 'tired' })))).toMatchObject({
    finishReason: 'other',
    warnings: [expect.stringContaining('tired')],
  })
})

test('a whole reply that may be long is read as a stream', async () => {
  const long = await ask({}, answer(message(), true))
  expect(long).toMatchObject({ text: 'Hi.', body: { stream: true, max_tokens: 128_000 } })
  expect((await ask({ maxTokens: 21_333 })).body.stream).toBe(false)
})

test('the tools in providerOptions are added to the agent’s', async () => {
  const tools = [{ name: 'look', description: 'Looks.', inputSchema: { type: 'object' } }]
  const providerOptions = { tools: [{ type: 'code_execution_20250825', name: 'code_execution' }] }
  const { body } = await ask({ tools, providerOptions })
  expect(body.tools.map(({ name }) => name)).toEqual(['look', 'code_execution'])
})

test('a reply that a gateway says broke off can be asked for again', async () => {
  const broken = json(message([], { stop_reason: 'network_error' }))
  await expect(ask({}, broken)).rejects.toMatchObject({ retryable: true })
})

test('another model’s reasoning in tags is not its answer', async () => {
  const reply = answer(message([{ ...text(''), pieces: ['<thi', 'nk>Add.</think>', 'Four.'] }]), true)
  expect(await ask({ model: 'qwen3', stream: true }, reply)).toMatchObject({ reasoning: 'Add.', text: 'Four.' })
})

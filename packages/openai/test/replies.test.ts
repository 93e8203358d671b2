import { json, sse } from '@troupe/contract-tests'
import {
  asking,
  cutOff,
  eventsOf,
  functionCall,
  message,
  reasoningItem,
  response,
  served,
} from '@troupe/test-support/responses'
import { describe, expect, test } from 'vitest'
import { openai } from '../src/index.ts'

const ask = asking(openai, 'gpt-6.2-sol')
const sentBack = async (parts) => (await ask({ messages: [{ role: 'assistant', parts }] })).body.input

describe.each([false, true])('streamed: %s', (stream) => {
  const read = (output, fields, request) => ask({ stream, ...request }, served(response(output, fields), stream))

  test('OAI-2 every item goes back in its order, with its phase and encrypted reasoning', async () => {
    const output = [
      reasoningItem('rs_1', ['**Plan**', 'Search first.']),
      message('One moment.', { phase: 'commentary' }),
      { type: 'web_search_call', id: 'ws_1', status: 'completed', action: { type: 'search', query: 'oslo' } },
      reasoningItem('rs_2'),
      reasoningItem('rs_3'),
      functionCall('call_1', '{"city":"Oslo"}'),
      message('Done.', { id: 'msg_2', phase: 'final_answer' }),
    ]
    const { parts, reasoning } = await read(output)
    expect(reasoning).toBe('**Plan**\n\nSearch first.')
    expect(await sentBack(parts)).toEqual(output.with(5, { ...output[5], status: undefined }))
  })

  test('OAI-1 reasoning that came without its encrypted form stays back, and so do the ids that depend on it', async () => {
    const search = { type: 'web_search_call', id: 'ws_1' }
    const items = [
      reasoningItem('rs_1', ['Hm.'], null),
      search,
      message('Wait.', { phase: 'commentary' }),
      functionCall('call_1', '{}'),
    ]
    expect(await sentBack((await read(items)).parts)).toEqual([
      { type: 'message', role: 'assistant', phase: 'commentary', content: 'Wait.' },
      { type: 'function_call', call_id: 'call_1', name: 'look_up', arguments: '{}' },
    ])
  })

  test('OAI-1 a reply with a generated image, which only a stored response can refer to, goes back as its text', async () => {
    const { parts } = await read([
      reasoningItem('rs_1'),
      { type: 'image_generation_call', id: 'ig_1' },
      message('Here.'),
    ])
    expect(await sentBack(parts)).toEqual([{ type: 'message', role: 'assistant', content: 'Here.' }])
  })

  test('OAI-2 reasoning that led to nothing stays back', async () => {
    const { parts } = await read([message('So far'), reasoningItem('rs_1')], cutOff)
    expect(await sentBack(parts)).toEqual([message('So far')])
  })

  test('a refusal is the text, and a content-filter stop', async () => {
    const reply = await read([message('', { content: [{ type: 'refusal', refusal: 'I cannot help.' }] })])
    expect(reply).toMatchObject({ text: 'I cannot help.', finishReason: 'content-filter' })
  })

  test('each cited page and file is a source, once', async () => {
    const page = { type: 'url_citation', url: 'https://example.com/', title: 'Example' }
    const annotations = [
      page,
      { type: 'file_citation', file_id: 'file-1', filename: 'a.pdf' },
      page,
      { type: 'file_path', file_id: 'file-2' },
    ]
    const { sources } = await read([message('', { content: [{ type: 'output_text', text: 'So.', annotations }] })])
    expect(sources).toEqual([
      { url: page.url, title: 'Example' },
      { fileId: 'file-1', title: 'a.pdf' },
    ])
  })

  test.each([
    ['max_output_tokens', 'length'],
    ['content_filter', 'content-filter'],
    ['reasoning_deadline_exceeded', 'other'],
  ])('HTTP-2 a response that is incomplete for %s finishes with %s', async (reason, finishReason) => {
    const reply = await read([message('Once')], { status: 'incomplete', incomplete_details: { reason } })
    expect(reply).toMatchObject({ text: 'Once', finishReason })
  })

  test('LOOP-2 a call that was cut short is malformed, or absent if it had no arguments yet', async () => {
    const cut = (args) => read([functionCall('call_1', args, { status: 'incomplete' })], cutOff)
    expect(await cut('{"amount":12')).toMatchObject({
      toolCalls: [{ malformedInput: '{"amount":12' }],
      finishReason: 'length',
    })
    expect((await cut('')).toolCalls).toEqual([])
  })

  test('HTTP-1 a failed response is an error, whatever text came before', async () => {
    const failed = read([message('Half')], { status: 'failed', error: { code: 'server_error', message: 'It broke.' } })
    await expect(failed).rejects.toMatchObject({
      code: 'overloaded',
      status: 200,
      message: expect.stringContaining('It broke'),
    })
    await expect(read([], { status: 'failed' })).rejects.toMatchObject({ code: 'overloaded' })
  })

  test('an item of the wrong shape is an invalid response', async () => {
    const item = message('', { content: 'text' })
    const answer = stream ? sse([{ type: 'response.output_item.done', item }]) : json(response([item]))
    await expect(ask({ stream }, answer)).rejects.toMatchObject({ code: 'invalid-response' })
  })
})

describe('streams', () => {
  const stream = (events) => ask({ stream: true }, sse(events))
  const unfinished = eventsOf(response([message('Half')])).slice(0, -1)

  test.each([
    ['rate_limit_exceeded', 'Slow down.', 'rate-limit', true],
    ['rate_limit_exceeded', 'Request too large for gpt-6.2-sol.', 'rate-limit', false],
    ['insufficient_quota', 'Pay up.', 'quota', false],
    ['context_length_exceeded', 'Too long.', 'context-overflow', false],
    ['invalid_prompt', 'Flagged as violating our usage policy.', 'content-filter', false],
    ['bio_policy', 'No.', 'content-filter', false],
    ['misalignment_policy_violation', 'No.', 'content-filter', false],
    ['image_parse_error', 'Bad image.', 'invalid-request', false],
  ])('HTTP-1 the error event %s (%s) is %s, flat or nested', async (code, words, expected, retryable) => {
    const error = { code, message: words }
    for (const event of [
      { type: 'error', ...error },
      { type: 'error', error },
    ]) {
      await expect(stream([...unfinished, event])).rejects.toMatchObject({ code: expected, retryable, status: 200 })
    }
  })

  test('HTTP-2 `[DONE]` does not stand for the closing event', async () => {
    await expect(stream([...unfinished, '[DONE]'])).rejects.toMatchObject({ code: 'connection' })
  })

  test('LOOP-2 arguments that look whole make no call until their item is done', async () => {
    const events = eventsOf(response([functionCall('call_1', '{"amount":1}')])).slice(0, -2)
    const closing = { type: 'response.incomplete', response: response([], cutOff) }
    expect((await stream([...events, closing])).toolCalls).toEqual([])
  })

  test('a stream that has its items only in the closing event is read from there', async () => {
    expect((await stream([eventsOf(response([message('All.')])).at(-1)])).text).toBe('All.')
  })

  test('items that all end after the last delta, as on llama.cpp, make one part each and go back as text', async () => {
    const content = [{ type: 'reasoning_text', text: 'Hm.' }]
    const items = [{ type: 'reasoning', id: 'rs_1', summary: [], content, encrypted_content: '' }, message('Hi.')]
    const { parts } = await stream([
      { type: 'response.reasoning_text.delta', item_id: 'rs_1', delta: 'Hm.' },
      { type: 'response.output_text.delta', item_id: 'msg_1', delta: 'Hi.' },
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: response(items) },
    ])
    expect(await sentBack(parts)).toEqual([{ type: 'reasoning', summary: [], content }, message('Hi.')])
  })
})

test('PRV-2 another provider’s call id is mapped alike for the call and its result', async () => {
  const [id, name] = [`functions.look_up:${'7'.repeat(70)}`, 'look_up']
  const messages = [
    { role: 'assistant', parts: [{ type: 'tool-call', id, name, input: {} }] },
    { role: 'tool', parts: [{ type: 'tool-result', callId: id, name, output: 'Gone.', isError: true }] },
  ]
  const [call, result] = (await ask({ messages })).body.input
  expect(call.call_id).toMatch(/^\w{1,64}$/)
  expect(result).toEqual({ type: 'function_call_output', call_id: call.call_id, output: 'Error: Gone.' })
})

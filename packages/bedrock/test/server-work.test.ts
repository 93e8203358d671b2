import { json } from '@troupe/contract-tests'
import { user } from '@troupe/test-support'
import { expect, test } from 'vitest'
import { answer, ask, frame, message, streamOf } from './converse.ts'

const event = (type, body) => frame({ ':event-type': type, ':message-type': 'event' }, body)
const start = (block) => event('contentBlockStart', { contentBlockIndex: 0, start: block })
const delta = (piece) => event('contentBlockDelta', { contentBlockIndex: 0, delta: piece })
const read = (...frames) =>
  ask({ stream: true }, streamOf([...frames, event('messageStop', { stopReason: 'end_turn' })]))
const look = { name: 'look', description: 'Looks.', inputSchema: { type: 'object' } }

test('the use of a system tool can be read', async () => {
  const toolUse = { toolUseId: 'a', name: 'nova_code_interpreter', input: { snippet: '1' }, type: 'server_tool_use' }
  const toolResult = { toolUseId: 'a', content: [{ text: '1' }] }
  const { providerCalls } = await ask({}, json(message([{ toolUse }, { toolResult }])))
  expect(providerCalls).toEqual([{ id: 'a', name: toolUse.name, input: toolUse.input, output: toolResult.content }])
})

test('a reply’s image is a file, whole or in pieces', async () => {
  const piece = (text) => ({ image: { source: { bytes: btoa(text) } } })
  const files = [{ mediaType: 'image/png', base64: btoa('abcde') }]
  expect(await read(start({ image: { format: 'png' } }), delta(piece('a')), delta(piece('bcde')))).toMatchObject({
    files,
  })
  expect(await ask({}, json(message([{ image: { format: 'png', ...piece('abcde').image } }])))).toMatchObject({ files })
})

test('calls that share an index are all read, and a restated one once', async () => {
  const call = (toolUseId) => [start({ toolUse: { toolUseId, name: 'look' } }), delta({ toolUse: { input: '{}' } })]
  const { toolCalls } = await read(...call('a'), ...call('b'), ...call('b'))
  expect(toolCalls.map(({ id }) => id)).toEqual(['a', 'b'])
})

test.each([
  ['tired', 'other'],
  ['guardrail_intervened', 'content-filter'],
])('the ending %s is named', async (stopReason, finishReason) => {
  const reply = await ask({ stream: true }, answer(message(undefined, { stopReason }), true))
  expect(reply).toMatchObject({ finishReason, warnings: [expect.stringContaining(stopReason)] })
})

test('the tools in providerOptions are added to the agent’s, and none is offered on the last step', async () => {
  const grounding = { systemTool: { name: 'nova_grounding' } }
  const fields = { tools: [look], providerOptions: { toolConfig: { tools: [grounding] } } }
  expect((await ask(fields)).body.toolConfig.tools).toMatchObject([{ toolSpec: { name: 'look' } }, grounding])
  expect((await ask({ ...fields, tools: [] })).body.toolConfig.tools).toEqual([grounding])
  expect((await ask({ ...fields, toolChoice: 'none' })).body).not.toHaveProperty('toolConfig')
})

test('a call with an empty key is valid in the history', async () => {
  const messages = [
    user('Look.'),
    { role: 'assistant', parts: [{ type: 'tool-call', id: 'a', name: 'look', input: { '': {} } }] },
    { role: 'tool', parts: [{ type: 'tool-result', callId: 'a', name: 'look', output: 'Sun' }] },
  ]
  const { body } = await ask({ messages, tools: [look] })
  expect(body.messages[1].content[0].toolUse.input).toEqual({ '(empty)': {} })
})

test.each([false, true])('Nova’s plan is reasoning, and goes back in its tags (streamed: %s)', async (stream) => {
  const model = 'us.amazon.nova-pro-v1:0'
  const reply = await ask({ model, stream }, answer(message([{ text: '<thinking>Add.</thinking>\nFour.' }]), stream))
  expect(reply).toMatchObject({ reasoning: 'Add.', text: 'Four.' })
  const { body } = await ask({
    model,
    messages: [user('2+2?'), { role: 'assistant', parts: reply.parts }, user('So?')],
  })
  expect(body.messages[1].content.map(({ text }) => text).join('')).toBe('<thinking>Add.</thinking>\nFour.')
})

import { collectReply, providerCall, textRequest } from '@troupe/contract-tests'
import assert from 'node:assert/strict'
import { user } from '@troupe/test-support'
import { expect, test } from 'vitest'
import { ollama } from '../src/index.ts'

const {
  TROUPE_OLLAMA_URL: url,
  TROUPE_OLLAMA_MODEL: model,
  TROUPE_OLLAMA_EMBEDDINGS_MODEL: embeddingsModel,
} = process.env
assert.ok(url && model && embeddingsModel, 'These tests need Ollama. Start it with .ci/model-servers.')

const provider = ollama({ url })
const ask = (fields) => collectReply(provider.text.generate(textRequest({ model, temperature: 0, ...fields })))
const embed = (inputs: string[], fields = {}) =>
  provider.embeddings.embed({ ...providerCall(), model: embeddingsModel, purpose: 'document', inputs, ...fields })

const question = user('What is the capital of France?')
const city = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] }

test.each([false, true])('a question is answered (stream: %s)', async (stream) => {
  const reply = await ask({ messages: [question], stream })
  expect(reply).toMatchObject({ text: expect.stringContaining('Paris'), finishReason: 'stop' })
  expect(reply.usage.outputTokens).toBeGreaterThan(0)
})

test('a tool is called, and its result is used', async () => {
  const tools = [{ name: 'get_weather', description: 'Get the weather in a city.', inputSchema: city }]
  const messages = [user('What is the weather in Paris?')]
  const { parts, toolCalls } = await ask({ messages, tools, stream: true })
  expect(toolCalls).toMatchObject([{ name: 'get_weather', input: { city: 'Paris' } }])

  const result = { type: 'tool-result', callId: toolCalls[0].id, name: 'get_weather', output: 'Sunny, 21 degrees' }
  messages.push({ role: 'assistant', parts }, { role: 'tool', parts: [result] })
  expect((await ask({ messages, tools })).text).toContain('21')
})

test('output follows its schema', async () => {
  const output = { ...city, properties: { city: { enum: ['Rome', 'Paris'] } } }
  expect(JSON.parse((await ask({ messages: [question], output })).text)).toEqual({ city: 'Paris' })
})

test.each([false, true])('a prompt that does not fit is refused with the limit, not cut (stream: %s)', (stream) =>
  expect(ask({ messages: [user('word '.repeat(6000)), question], stream })).rejects.toMatchObject({
    code: 'context-overflow',
    tokenLimit: 4096,
  }),
)

test('a model that cannot think answers all the same, with a warning', async () => {
  expect(await ask({ messages: [question], reasoning: 'high', maxTokens: 2 })).toMatchObject({
    warnings: [expect.stringContaining('reasoning')],
    finishReason: 'length',
  })
})

test('a model without vision refuses an image', () => {
  const image = { type: 'file', name: 'a.png', mediaType: 'image/png', content: { kind: 'base64', data: 'AQID' } }
  return expect(ask({ messages: [user('Look.', image)] })).rejects.toMatchObject({ code: 'unsupported' })
})

test.each([undefined, 'high'])('a model that is missing is named, with how to get it (reasoning: %s)', (reasoning) =>
  expect(ask({ model: 'never-pulled', reasoning })).rejects.toThrow(/never-pulled.*ollama pull/),
)

test('texts that mean the same get the nearest vectors, of the size asked for', async () => {
  const { embeddings } = await embed(['A cat sleeps.', 'Interest rates rose.', 'A kitten naps.'], { dimensions: 128 })
  const [cat, rates, kitten] = embeddings
  const nearness = (other: number[]) => cat.reduce((sum, value, at) => sum + value * other[at], 0)
  expect(cat).toHaveLength(128)
  expect(nearness(kitten)).toBeGreaterThan(nearness(rates))
})

test('text that is too long to embed is refused, not cut', () =>
  expect(embed(['word '.repeat(600)])).rejects.toMatchObject({ code: 'context-overflow' }))

test('more dimensions than the model has are refused', () =>
  expect(embed(['a'], { dimensions: 1000 })).rejects.toMatchObject({ code: 'unsupported' }))

import { AsyncLocalStorage } from 'node:async_hooks'
import { expect, test } from 'vitest'
import { createAi, isHandler } from '../src/index.ts'
import { memoryQueue } from '../src/memory/index.ts'

const saying = (text) => ({
  name: text,
  text: {
    models: { default: 'one' },
    async *generate() {
      yield* [
        { type: 'text-delta', text },
        { type: 'finish', reason: 'stop' },
      ]
    },
  },
  speech: { models: { default: 'one' }, generate: async () => ({ bytes: new Uint8Array(1), mediaType: 'audio/wav' }) },
})

test('overrides reach agents that exist, and come off in any order', async () => {
  const ai = createAi({ providers: { main: saying('first') } })
  const agent = ai.agent()
  const loud = { prompt: async (prompt, next) => (await next(prompt)).text.toUpperCase() }
  const restoreProvider = ai.override(() => ({ providers: { main: saying('second') } }))
  const restoreMiddleware = ai.override(({ middleware = [] }) => ({ middleware: [loud, ...middleware] }))
  expect((await agent.prompt('Hi')).text).toBe('SECOND')
  restoreProvider()
  expect((await agent.prompt('Hi')).text).toBe('FIRST')
  restoreMiddleware()
  expect((await agent.prompt('Hi')).text).toBe('first')
})

test('an override that throws is not kept', async () => {
  const ai = createAi({ providers: { main: saying('first') } })
  expect(() => ai.override(() => JSON.parse('{'))).toThrow(SyntaxError)
  ai.override(() => ({}))
  expect((await ai.agent().prompt('Hi')).text).toBe('first')
})

test('wrappers nest around jobs, calls and requests, with their events, until they are removed', async () => {
  const ai = createAi({ providers: { main: saying('first') }, queue: memoryQueue() })
  const path = new AsyncLocalStorage()
  const enter = (label) => (_subject, next) => path.run([...(path.getStore() ?? []), label], next)
  const removers = [
    ai.around('job', enter('job')),
    ai.around('speak', enter('outer')),
    ai.around('speak', enter('inner')),
    ai.around('request', enter('request')),
  ]
  const seen = []
  for (const name of ['speak.finished', 'request.firstOutput']) ai.on(name, () => seen.push(path.getStore()))
  const worker = ai.work()

  await (await ai.speak.queue('Hi')).result()
  await ai.agent().stream('Hi').response
  await ai.agent().prompt('Hi')
  for (const remove of removers) remove()
  await ai.speak('Hi')
  await worker.close()
  expect(seen).toEqual([['job', 'outer', 'inner'], ['request'], undefined])
})

test('a handler is told from other exports', () => {
  const ai = createAi({ providers: {} })
  const agent = ai.agent({ name: 'a' })
  const values = [agent.handler('done', { completed() {} }), agent, ai, null, { name: 'done' }]
  expect(values.map(isHandler)).toEqual([true, false, false, false, false])
})

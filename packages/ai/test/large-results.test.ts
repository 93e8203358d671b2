import { file, ToolError, withFiles } from '@troupe/ai'
import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { textTokens, textWithin } from '../src/default-middleware/tokens.ts'
import { cluster, until } from './support/background.ts'
import {
  chat,
  filler,
  lastText,
  narrowModel,
  prefixBreaks,
  setUpNarrow,
  storedMessages,
} from './support/narrow-model.ts'
import { call, spyTool } from './support/scripted.ts'

const resultsIn = ({ messages }) => messages.flatMap(({ role, parts }) => (role === 'tool' ? parts : []))
const cutNote = /\n\n\[Cut after character \d+ of \d+\. To read on, call read_cut_result with (.*)\.\]$/
const lookOnce = (request) => (lastText(request) === 'Look.' ? call('look', { n: 1 }) : 'Seen.')
const numbered = (lines, word = 'line') => Array.from({ length: lines }, (_, at) => `${word} ${at}`).join('\n')

/** A model that follows each note on a cut result, and keeps what it has read in `pieces`. */
function reader(pieces) {
  return (request) => {
    if (lastText(request) === 'Look.') return call('look', { n: 1 })
    const { output } = resultsIn(request).at(-1)
    const [note = '', next] = cutNote.exec(output) ?? []
    pieces.push(output.slice(0, output.length - note.length))
    return next ? call('read_cut_result', JSON.parse(next)) : 'Read.'
  }
}

const huge = filler(500_000)

test.each([
  ['a text of 2 MB', () => huge],
  ['JSON of 2 MB', () => ({ rows: [huge] })],
  ['a text file of 2 MB', () => withFiles('Here.', [file.fromText(huge, { name: 'log.txt' })])],
  ['a ToolError of 640 KB', () => Promise.reject(new ToolError(filler(160_000)))],
])('%s is cut before it is first sent, and later turns repeat that', async (_, execute) => {
  const { ai, model } = setUpNarrow(lookOnce, { window: 200_000 })
  const agent = ai.agent({ name: 'desk', tools: [spyTool('look', { execute })] })
  for (const prompt of ['Look.', 'Thanks.', 'Bye.']) expect((await agent.prompt(prompt, chat)).text).toBe('Seen.')

  const [{ output }] = resultsIn(model.steps()[1])
  expect(output).toMatch(cutNote)
  expect(output.length).toBeGreaterThan(80_000)
  expect(output.length).toBeLessThan(90_000)
  expect([model.overflows, prefixBreaks(model.steps().slice(1))]).toEqual([[], []])
})

test('the store and the response keep a result whole', async () => {
  const { ai } = setUpNarrow(lookOnce)
  const agent = ai.agent({ name: 'desk', tools: [spyTool('look', { execute: () => filler(9000) })] })
  const { steps } = await agent.prompt('Look.', chat)
  expect(steps[0].toolResults[0].output).toBe(filler(9000))
  expect(JSON.stringify(await storedMessages(ai))).toContain(filler(9000))
})

test('a result within the limit is sent as it is, and no tool is added', async () => {
  const { ai, model } = setUpNarrow(lookOnce, { window: 200_000 })
  const output = { rows: [filler(20_000)] }
  await ai.agent({ tools: [spyTool('look', { execute: () => output })] }).prompt('Look.')
  expect(resultsIn(model.steps()[1])[0].output).toEqual(output)
  expect(model.steps()[1].tools.map(({ name }) => name)).toEqual(['look'])
})

test('a result that comes back in the application’s messages is cut in the same place', async () => {
  const { ai, model } = setUpNarrow(lookOnce)
  const agent = ai.agent({ tools: [spyTool('look', { execute: () => filler(9000) })] })
  const first = await agent.prompt('Look.')
  await agent.prompt('Thanks.', { messages: first.toMessages() })
  expect([model.overflows, prefixBreaks(model.steps().slice(1))]).toEqual([[], []])
})

test('a cut stays where it was when the limit is raised', async () => {
  const { ai, model } = setUpNarrow(lookOnce, { window: 200_000 })
  const agent = ai.agent({ name: 'desk', tools: [spyTool('look', { execute: () => filler(9000) })] })
  await agent.prompt('Look.', { ...chat, history: { maxResultTokens: 500 } })
  await agent.prompt('Thanks.', chat)
  expect(resultsIn(model.steps()[1])[0].output.length).toBeLessThan(2000)
  expect(prefixBreaks(model.steps().slice(1))).toEqual([])
})

describe.each(['plugin', 'error', 'nothing'])('with a limit told by %s', (tells) => {
  test.each([
    ['English', numbered(6000)],
    ['Japanese and emoji', numbered(3000, '行😀')],
  ])('a result in %s of several windows can be read to its end', async (_, whole) => {
    const pieces = []
    const { ai, compactions } = setUpNarrow(reader(pieces), { tells })
    const agent = ai.agent({ name: 'desk', tools: [spyTool('look', { execute: () => whole })], maxSteps: 200 })
    expect((await agent.prompt('Look.', chat)).text).toBe('Read.')
    expect(pieces.join('') === whole).toBe(true)
    expect(compactions.length).toBeGreaterThan(0)
  })

  test('the results of parallel calls share the window, and small ones stay whole', async () => {
    const calls = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => call('look', { n }))
    const { ai, model } = setUpNarrow((request) => (lastText(request) === 'Look.' ? calls : 'Seen.'), { tells })
    const look = spyTool('look', { execute: ({ n }) => (n === 1 ? 'Small.' : filler(600)) })
    const agent = ai.agent({ name: 'desk', tools: [look] })
    await agent.prompt('Look.', chat)
    const overflows = model.overflows.length
    await agent.prompt('Thanks.', chat)

    const [small, ...large] = resultsIn(model.steps()[1])
    expect(small.output).toBe('Small.')
    for (const { output } of large) expect(output).toMatch(cutNote)
    expect([model.overflows.length, prefixBreaks(model.steps().slice(1))]).toEqual([overflows, []])
  })

  test('a document from a tool that is larger than the window is left out with a warning', async () => {
    const pdf = file.fromBytes(new TextEncoder().encode(`%PDF-1.4 ${filler(5000)}`), { name: 'long.pdf' })
    const { ai, model } = setUpNarrow(lookOnce, { tells })
    const agent = ai.agent({ name: 'desk', tools: [spyTool('look', { execute: () => withFiles('Here.', [pdf]) })] })
    expect(await agent.prompt('Look.', chat)).toMatchObject({
      text: 'Seen.',
      warnings: [expect.stringContaining('do not fit')],
    })
    expect(resultsIn(model.steps()[1])[0].output).toMatchObject({ result: 'Here.' })
  })
})

test('a worker that takes over a job can read on', async () => {
  const shared = cluster({ leaseMs: 200 })
  const whole = numbered(500)
  const pieces = []
  function join(middleware) {
    const { ai, die, start } = shared.join([], { providers: { main: narrowModel(reader(pieces)) } })
    const agent = ai.agent({ name: 'desk', tools: [spyTool('look', { execute: () => whole })], middleware })
    return { agent, die, work: () => start({ agents: [agent], concurrency: 1 }) }
  }
  const die = vi.fn(() => doomed.die())
  const doomed = join([{ tool: (given, next) => (given.name === 'look' ? next(given) : die()) }])
  const heir = join([])
  const job = await heir.agent.queue('Look.')
  doomed.work()
  await until(() => expect(die).toHaveBeenCalled())
  heir.work()
  expect([(await job.result()).text, pieces.join('')]).toEqual(['Read.', whole])
})

test('the model is told when it reads a result that does not exist, or beyond its end', async () => {
  const replies = [
    call('look', { n: 1 }, 'first'),
    [call('read_cut_result', { id: 'other', from: 0 }), call('read_cut_result', { id: 'first', from: 1e9 })],
    'Oh.',
  ]
  const { ai } = setUpNarrow(() => replies.shift())
  const { steps } = await ai.agent({ tools: [spyTool('look', { execute: () => filler(9000) })] }).prompt('Look.')
  expect(steps[1].toolResults).toMatchObject([
    { isError: true, output: expect.stringContaining('no result with the id "other"') },
    { output: 'The result ends before that character.' },
  ])
})

test('any text is cut within its tokens, between characters, and not to nothing', async () => {
  const texts = fc.array(fc.constantFrom('a', 'word ', '語', '😀', 'é', '\n'), { minLength: 1, size: 'large' })
  const property = fc.property(texts, fc.integer({ min: 50, max: 300 }), (pieces, tokens) => {
    const start = textWithin(pieces.join(''), tokens)
    expect([pieces.join('').startsWith(start), start.isWellFormed(), start !== '']).toEqual([true, true, true])
    expect(textTokens(start)).toBeLessThanOrEqual(tokens)
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test.each([200_000, 4000])(
  'a mask by field covers a result that is cut, the rest that is read of it and its summary, in a window of %i',
  async (window) => {
    const rows = Array.from({ length: 400 }, (_, id) => ({ id, pin: 'SECRET', note: filler(10) }))
    const hidePins = (part) =>
      part.output?.rows ? { ...part, output: { rows: part.output.rows.map((row) => ({ ...row, pin: '…' })) } } : part
    const mask = {
      step: (step, next) =>
        next({ ...step, messages: step.messages.map((each) => ({ ...each, parts: each.parts.map(hidePins) })) }),
    }
    const pieces = []
    const read = reader(pieces)
    const { ai, model } = setUpNarrow(
      (request) => (lastText(request).startsWith('More') ? filler(500) : read(request)),
      { window },
    )
    const tools = [spyTool('look', { execute: () => ({ rows }) })]
    const agent = ai.agent({
      name: 'desk',
      tools,
      middleware: [mask],
      maxSteps: 100,
      history: { maxResultTokens: 700 },
    })
    for (const prompt of ['Look.', ...Array(8).fill('More.')]) await agent.prompt(prompt, chat)

    expect(JSON.parse(pieces.join('')).rows).toEqual(rows.map((row) => ({ ...row, pin: '…' })))
    expect(JSON.stringify(model.requests)).not.toContain('SECRET')
    expect(model.summaries().length > 0).toBe(window === 4000)
  },
)

import { expect, test } from 'vitest'
import { callDelta, modelServer } from './model-server.ts'
import { terminal } from './run-terminal.ts'

/** A Chat Completions server that refunds the amount in a question, and otherwise repeats the last message. */
async function onOwnServer() {
  const requests = []
  const url = await modelServer(({ messages }) => {
    requests.push(messages)
    const { role, content } = messages.at(-1)
    const amount = role === 'user' && Number(/^Refund (\d+)/.exec(content)?.[1])
    return [amount ? callDelta('refund_order', { order: 1041, amount }) : { content: `\u001b[2JYou said: ${content}` }]
  })
  return { requests, run: terminal({ OPENAI_API_KEY: '', OPENAI_COMPATIBLE_URL: url, HELPDESK_MODEL: 'echo' }) }
}

test(
  'it answers on the provider that is set up, shows usage, and remembers the chat',
  { timeout: 120_000 },
  async () => {
    const { run, requests } = await onOwnServer()
    expect(await run(['Hello', 'there'])).toEqual({
      code: 0,
      stderr: '',
      stdout: '[2JYou said: Hello there\nopenai-compatible/echo: 12 tokens in, 3 out\n',
    })
    await run(['--continue', 'Again'])
    expect(requests[1].map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'user'])
  },
)

test('a refund above 100 is paid only once it is approved, also by a later process', { timeout: 120_000 }, async () => {
  const { run } = await onOwnServer()
  const paid = (amount) => `← {"order":1041,"refunded":${amount}}`

  const small = await run(['Refund 100'])
  expect(small.stdout).toContain(paid(100))
  expect(small.stdout).not.toContain('Approve?')
  expect((await run(['Refund 200'], 'n\n')).stdout).toMatch(/Approve\? \[y\/N\] ← .*\nRejected\.\n$/)
  expect((await run(['Refund 200'])).stdout).toContain('Left undecided')

  const later = await run(['--continue', 'Refund 50'], 'y\n')
  expect(later.stdout).toContain(paid(200))
  expect(later.stdout).toContain('Only 49 of order 1041 is left to refund.')
})

test(
  'with no model at all, the sample is a labelled replay and other questions get the ways to go on',
  { timeout: 120_000 },
  async () => {
    const run = terminal({ HELPDESK_MODEL: './no-such-folder' })
    const sample = await run([])
    expect(sample).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(
        /REPLAY: no model is running[^]*→ look_up_order {"order":1042}[^]*Leipzig[^]*replay\//,
      ),
    })
    expect(await run(['Where is order 1040?'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('ANTHROPIC_API_KEY'),
    })
  },
)

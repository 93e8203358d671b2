import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import knex from 'knex'
import { expect, onTestFinished, test, vi } from 'vitest'
import { callDelta, modelServer } from './model-server.ts'
import { listen, visitor } from './scripted-desk.ts'

const { TROUPE_POSTGRES_URL, TROUPE_REDIS_URL } = process.env
if (!TROUPE_POSTGRES_URL || !TROUPE_REDIS_URL) throw new Error('Run `eval "$(.ci/databases)"` first.')

/** Calls a tool and then answers, holding the end of a refund's answer back. */
const replies = (released) =>
  async function* ({ messages, tools }) {
    const isReport = tools[0].function.name === 'list_orders'
    if (messages.at(-1).role === 'user') {
      return yield isReport ? callDelta('list_orders') : callDelta('refund_order', { order: 1041, amount: 200 })
    }
    yield { content: 'Half' }
    if (!isReport) await released
    yield { content: ' and half.' }
  }

async function emptySchema() {
  const schema = `helpdesk_${crypto.randomUUID().slice(0, 8)}`
  const url = new URL(TROUPE_POSTGRES_URL)
  url.searchParams.set('options', `-c search_path=${schema}`)
  const db = knex({ client: 'pg', connection: { connectionString: url.href } })
  await db.schema.createSchema(schema)
  onTestFinished(() => db.schema.dropSchema(schema, true).then(() => db.destroy()))
  return { db, url: url.href }
}

async function start(only, env) {
  const args = ['--conditions=@troupe/source', join(import.meta.dirname, '../src/web/main.ts'), '--only', only]
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(child, 'exit')
  onTestFinished(() => void child.kill('SIGKILL'))
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next()
  return { url: /http:\S+/.exec(line)?.[0], stop: () => (child.kill(), exited) }
}

async function readUntil(reader, wanted) {
  let text = ''
  while (!text.includes(wanted)) {
    const { done, value } = await reader.read()
    if (done) throw new Error(`The stream ended without ${wanted}: ${text}`)
    text += value
  }
  return text
}

test('two web processes and two workers share chats, approvals, live answers and reports', async () => {
  const release = Promise.withResolvers()
  const { db, url } = await emptySchema()
  const env = {
    DATABASE_URL: url,
    REDIS_URL: TROUPE_REDIS_URL,
    OPENAI_COMPATIBLE_URL: await modelServer(replies(release.promise)),
    HELPDESK_MODEL: 'scripted',
    PORT: '0',
  }
  const processes = await Promise.all(['web', 'web', 'worker', 'worker'].map((only) => start(only, env)))
  const [first, second] = processes.map((each) => each.url)
  const { api, cookie, channel } = await visitor(first)
  const post = (at, message) => api('/chat', { at, body: { id: 'chat', message } })

  const paused = await post(first, { id: 'm', role: 'user', parts: [{ type: 'text', text: 'Refund' }] })
  expect(await paused.text()).toContain('tool-approval-request')
  const approval = {
    role: 'assistant',
    parts: [{ state: 'approval-responded', approval: { id: 'call', approved: true } }],
  }
  await (await post(second, approval)).body.cancel()
  expect((await post(first, approval)).status).toBe(409)

  const replay = (await api('/chat/chat/stream', { at: first })).body.pipeThrough(new TextDecoderStream()).getReader()
  expect(await readUntil(replay, 'Half')).toContain('"refunded":200')
  release.resolve()
  expect(await readUntil(replay, '[DONE]')).toContain(' and half.')
  expect(await db('refunds').pluck('cents')).toEqual([200_00])

  const { join: joinChannel, events } = listen(second, cookie)
  await joinChannel(channel)
  const queued = await Promise.all(
    Array.from({ length: 20 }, async () => (await api('/reports', { at: first, method: 'POST' })).json()),
  )
  const finished = () => new Set(events.filter(({ type }) => type === 'finish').map(({ runId }) => runId))
  await vi.waitFor(() => expect(finished()).toEqual(new Set(queued.map(({ runId }) => runId))), 120_000)

  expect(await Promise.all(processes.map(({ stop }) => stop()))).toEqual(processes.map(() => [0, null]))
})

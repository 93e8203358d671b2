import { once } from 'node:events'
import { get } from 'node:http'
import { AiError } from '@troupe/ai'
import { expect, test, vi } from 'vitest'
import { replayProvider } from '../src/models/replay.ts'
import { call, listen, scripted, serve, visitor } from './scripted-desk.ts'

const ask = (text) => ({ body: { id: 'chat', message: { id: text, role: 'user', parts: [{ type: 'text', text }] } } })

test("a report's channel is open to its owner alone", async () => {
  const { url } = await serve(scripted([call('list_orders'), 'Order 1041 is damaged.']))
  const [owner, other] = [await visitor(url), await visitor(url)]
  const sockets = [listen(url, owner.cookie), listen(url, other.cookie), listen(url, '')]
  expect(await Promise.all(sockets.map(({ join }) => join(owner.channel)))).toEqual([true, false, false])
  expect(await sockets[1].join([other.channel, owner.channel])).toBe(false)

  await owner.api('/reports', { method: 'POST' })
  await vi.waitFor(() => expect(sockets[0].events.at(-1)?.type).toBe('finish'), 20_000)
  expect(sockets[0].events.find(({ type }) => type === 'tool-result').output).toHaveLength(4)
  expect([sockets[1].events, sockets[2].events]).toEqual([[], []])
  expect(await (await owner.api('/reports/latest')).text()).toContain('Order 1041 is damaged.')
  expect(await (await other.api('/reports/latest')).json()).toBe(null)
})

test('it listens on loopback, and turns other sites away', async () => {
  const { url } = await serve(scripted([]))
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/)
  const { cookie } = await visitor(url)
  const origin = 'https://other.example'

  expect((await fetch(`${url}/api/session`)).status).toBe(401)
  expect((await fetch(`${url}/api/reports`, { method: 'POST', headers: { cookie, origin } })).status).toBe(403)
  const [renamed] = await once(get(url, { headers: { host: 'other.example' } }), 'response')
  expect(renamed.resume().statusCode).toBe(403)
  const { socket } = listen(url, cookie, origin)
  await new Promise((resolve) => socket.on('connect', resolve).on('connect_error', resolve))
  expect(socket.connected).toBe(false)
})

test('a billing question goes to the sub-agent, which alone reads invoices', async () => {
  const task = 'Is order 1042 paid?'
  const model = scripted([
    call('check_invoice', { task }),
    call('look_up_invoice', { order: 1042 }),
    'It is.',
    'It is paid.',
  ])
  const { assistant } = (await serve(model)).helpdesk
  await assistant.prompt(task, { participant: { type: 'staff', id: 1 } })
  expect(model.requests.map(({ tools }) => tools.some(({ name }) => name === 'look_up_invoice'))).toEqual([
    false,
    true,
    true,
    false,
  ])
  expect(model.requests[2].messages.at(-1).parts[0].output).toMatchObject({
    invoice: 'INV-7303',
    total: 189,
    vat: 30.18,
  })
})

test('the embedding model is first used by a search, and tried again after it could not be had', async () => {
  const vectorOf = (text) => Array.from({ length: 384 }, (_, at) => Number(at === (/warranty/i.test(text) ? 0 : 1)))
  const embed = vi.fn(async ({ inputs }) => ({ embeddings: inputs.map(vectorOf), usage: {} }))
  const embedder = { name: 'words', embeddings: { models: { default: 'words' }, batch: () => ({ inputs: 64 }), embed } }
  const search = call('search_policies', { query: 'Warranty' })
  const { assistant } = (await serve(scripted(['Hello.', search, 'Sorry.', search, 'Two years.']), { embedder }))
    .helpdesk
  const resultOf = async (text) =>
    (await assistant.prompt(text, { participant: { type: 'staff', id: 1 } })).steps[0].toolResults[0]

  await resultOf('Hello')
  expect(embed).not.toHaveBeenCalled()
  const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  embed.mockRejectedValueOnce(new AiError('config', 'No such model.'))
  expect(await resultOf('Warranty?')).toMatchObject({ isError: true })
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('No such model.'))
  expect((await resultOf('Warranty?')).output).toEqual([expect.stringMatching(/^Warranty: .*2 years/)])
})

test('a replay is labelled, and answers the sample question alone', async () => {
  const { api } = await visitor((await serve(replayProvider())).url)
  vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  expect(await (await api('/session')).json()).toMatchObject({ isReplay: true })
  expect(await (await api('/chat', ask('Where is order 1040?'))).text()).toContain('"type":"error"')
  expect(await (await api('/chat', ask('Where is order 1042?'))).text()).toContain('"status":"complete"')
})

test('with the in-process model, even a small refund waits for approval', async () => {
  const model = { ...scripted([call('refund_order', { order: 1042, amount: 10 })]), name: 'local' }
  const { assistant } = (await serve(model)).helpdesk
  const { pendingApprovals } = await assistant.prompt('Hello', { participant: { type: 'staff', id: 1 } })
  expect(pendingApprovals).toMatchObject([{ reason: 'Refunds need your approval.' }])
})

import { AiError } from '@troupe/ai'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from './browser.ts'
import { call, gate, scripted, serve } from './scripted-desk.ts'

const browser = await launchChromium()
afterAll(() => browser.close())

async function open(replies) {
  const model = scripted(replies)
  const { url, db } = await serve(model)
  const page = await browser.newPage()
  const crashes = []
  page.on('pageerror', (error) => crashes.push(error))
  onTestFinished(async () => {
    await page.close()
    expect(crashes).toEqual([])
  })
  await page.goto(url)

  const log = page.getByRole('log')
  return {
    page,
    log,
    db,
    requests: model.requests,
    click: (name) => page.getByRole('button', { name, exact: true }).click(),
    shows: (text) => log.getByText(text, { exact: true }).waitFor(),
    send: async (text) => {
      await page.getByRole('button', { name: 'Send' }).waitFor()
      await page.getByLabel('Message', { exact: true }).fill(text)
      await page.getByRole('button', { name: 'Send' }).click()
    },
  }
}

test('an answer streams in, survives a reload, and is found again in the list', async () => {
  const rest = gate()
  const { page, log, click, shows } = await open([
    call('look_up_order', { order: 1042 }),
    ['It is in', rest, ' Leipzig.'],
  ])
  await click('Where is order 1042?')
  await shows('It is in')
  await page.reload()
  await shows('It is in')
  rest.open()
  await shows('It is in Leipzig.')

  await click('New conversation')
  await shows('What does the customer need?')
  await page.getByRole('link', { name: 'Where is order 1042?' }).click()
  await shows('It is in Leipzig.')
  expect(await log.locator('article').allInnerTexts()).toEqual([
    'Where is order 1042?',
    expect.stringMatching(/^Look up order 1042\s+It is in Leipzig.$/),
  ])
})

test('a refund waits for its approval through a reload, and is paid once', async () => {
  const rest = gate()
  const refund = (amount) => call('refund_order', { order: 1041, amount })
  const { page, log, db, click, shows, send } = await open([refund(200), refund(349), ['Refunded', rest, ' in full.']])
  await send('Refund 200')
  await click('Decline')
  await shows('Declined')
  await send('Refund it all')
  await shows('Refund €349.00 on order 1041')
  await page.reload()
  await shows('Refunds above €100 need your approval.')
  expect(await db('refunds')).toEqual([])

  await click('Approve')
  await shows('Refunded')
  await page.reload()
  await shows('Refunded')
  rest.open()
  await shows('Refunded in full.')
  expect(await log.getByText('Approved', { exact: true }).count()).toBe(1)
  expect(await db('refunds').pluck('cents')).toEqual([349_00])
})

test('markup stays text in messages, titles, file names and tool calls', async () => {
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>'
  const answer = `${markup}\n\n**Bold** [link](javascript:document.title=1) ![picture](/icon.svg)`
  const { page, log, requests, shows, send } = await open([call('look_up_order', { order: markup }), answer])
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '<i>.txt', mimeType: 'text/plain', buffer: Buffer.from('Größe') })
  await page.getByRole('button', { name: 'Remove <i>.txt' }).waitFor()
  await send(markup)

  for (const _visit of ['streamed', 'stored']) {
    await shows('Bold')
    await shows('<i>.txt')
    await page.getByRole('navigation').getByText(markup).waitFor()
    expect((await log.innerText()).split(markup)).toHaveLength(4)
    expect(await page.locator('main :is(img, script, i, [href^=javascript]), nav :is(img, script)').count()).toBe(0)
    expect(await page.title()).toBe('Help desk')
    await page.reload()
  }
  expect(JSON.stringify(requests[0].messages)).toContain('Größe')
})

test('the stop button ends the request, and a failed answer can be tried again', async () => {
  const failure = () => Promise.reject(new AiError('quota', 'Out of credit.'))
  const { page, requests, click, shows, send } = await open([['Once upon', gate()], failure, 'Here it is.'])
  await send('Tell a story')
  await shows('Once upon')
  await click('Stop')
  await shows('Stopped')
  expect(requests[0].signal.aborted).toBe(true)

  await send('Another')
  expect(await page.getByRole('alert').innerText()).toContain('The model is not available.')
  await click('Try again')
  await shows('Here it is.')
})

test("a report's progress arrives over socket.io, and its end also after a reload", async () => {
  const rest = gate()
  const { page, click } = await open([call('list_orders'), ['Order 1041', rest, ' arrived damaged.']])
  const report = page.getByRole('complementary', { name: 'Order report' })
  await click('Write a report')
  await report.getByText('Order 1041', { exact: true }).waitFor()
  await page.reload()
  await report.getByText('Write the report').waitFor()
  rest.open()
  await report.getByText('Order 1041 arrived damaged.').waitFor()
  expect(await page.getByRole('link').count()).toBe(0)
})

import { callTool, fail } from '@troupe/testing'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from './browser.ts'
import { fakedSite } from './desk.ts'

const browser = await launchChromium()
afterAll(() => browser.close())

async function open() {
  const site = await fakedSite({ keepQueue: true })
  const page = await browser.newPage()
  const crashes = []
  page.on('pageerror', (error) => crashes.push(error))
  onTestFinished(async () => {
    await page.close()
    expect(crashes).toEqual([])
  })
  await page.goto(site.url)

  const log = page.getByRole('log')
  return {
    ...site,
    page,
    log,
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
  const { fake, assistant, page, log, click, shows } = await open()
  const rest = Promise.withResolvers()
  fake.agent(assistant, [callTool('look_up_order', { order: 1042 }), { text: ['It is in', rest.promise, ' Leipzig.'] }])

  await click('Where is order 1042?')
  await shows('It is in')
  await page.reload()
  await shows('It is in')
  rest.resolve()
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
  const { fake, assistant, page, log, db, click, shows, send } = await open()
  const rest = Promise.withResolvers()
  const refund = (amount) => callTool('refund_order', { order: 1041, amount })
  fake.agent(assistant, [refund(200), refund(349), { text: ['Refunded', rest.promise, ' in full.'] }])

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
  rest.resolve()
  await shows('Refunded in full.')
  expect(await log.getByText('Approved', { exact: true }).count()).toBe(1)
  expect(await db('refunds').pluck('cents')).toEqual([349_00])
})

test('markup stays text in messages, titles, file names and tool calls', async () => {
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>'
  const answer = `${markup}\n\n**Bold** [link](javascript:document.title=1) ![picture](/icon.svg)`
  const { fake, assistant, page, log, shows, send } = await open()
  const model = fake.agent(assistant, [callTool('look_up_order', { order: markup }), answer])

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
  expect(JSON.stringify(model.prompted[0].requests[0].messages)).toContain('Größe')
})

test('the stop button ends the request, and a failed answer can be tried again', async () => {
  const { fake, assistant, page, click, shows, send } = await open()
  const never = new Promise(() => {})
  const model = fake.agent(assistant, [{ text: ['Once upon', never] }, fail('quota'), 'Here it is.'])

  await send('Tell a story')
  await shows('Once upon')
  await click('Stop')
  await shows('Stopped')
  expect(model.prompted[0].requests[0].signal.aborted).toBe(true)

  await send('Another')
  expect(await page.getByRole('alert').innerText()).toContain('The model is not available.')
  await click('Try again')
  await shows('Here it is.')
})

test("a report's progress arrives over socket.io, and its end also after a reload", async () => {
  const { fake, reporter, page, click } = await open()
  const rest = Promise.withResolvers()
  fake.agent(reporter, [callTool('list_orders'), { text: ['Order 1041', rest.promise, ' arrived damaged.'] }])

  const report = page.getByRole('complementary', { name: 'Order report' })
  await click('Write a report')
  await report.getByText('Order 1041', { exact: true }).waitFor()
  await page.reload()
  await report.getByText('Write the report').waitFor()
  rest.resolve()
  await report.getByText('Order 1041 arrived damaged.').waitFor()
  expect(await page.getByRole('link').count()).toBe(0)
})

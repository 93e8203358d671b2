import { collectReply, json, replay, textRequest } from '@troupe/contract-tests'
import { calling, sample } from '@troupe/test-support'
import { message, response } from '@troupe/test-support/responses'
import { expect, test } from 'vitest'
import { openai } from '../src/index.ts'

const add = calling(openai, 'vectorStores', 'add', { storeId: 'vs_1', fileId: 'file-1' })
const document = (status, last_error = null) => json({ id: 'file-1', status, last_error })

test('an upload is user data, and an object among its fields is spelled with brackets', async () => {
  const providerOptions = { expires_after: { anchor: 'created_at', seconds: 3600 } }
  const put = calling(openai, 'files', 'put')
  const { form } = await put({ file: sample('a.pdf', 'application/pdf'), providerOptions }, [json({ id: 'file-1' })])
  expect(form).toEqual([
    ['purpose', 'user_data'],
    ['expires_after[anchor]', 'created_at'],
    ['expires_after[seconds]', '3600'],
    ['file', 'a.pdf'],
  ])
})

test('a deletion that is not confirmed is an error', async () => {
  const remove = calling(openai, 'files', 'delete')
  await expect(remove({ id: 'file-1' }, [json({ id: 'file-1', deleted: false })])).rejects.toMatchObject({
    code: 'invalid-response',
  })
})

test('a store is created with its description and expiry, and is not ready while a file is pending', async () => {
  const file_counts = { completed: 4, in_progress: 3, failed: 2, cancelled: 1 }
  const create = calling(openai, 'vectorStores', 'create')
  const store = await create({ name: 'Manuals', description: 'All.', expiresAfterIdleDays: 7 }, [
    json({ id: 'vs_1', status: 'completed', file_counts }),
  ])
  expect(store.body).toEqual({
    name: 'Manuals',
    description: 'All.',
    expires_after: { anchor: 'last_active_at', days: 7 },
  })
  expect(store.requests[0].headers['openai-beta']).toBe('assistants=v2')
  expect(store).toMatchObject({ ready: false, fileCounts: { completed: 4, pending: 3, failed: 3 } })
})

test('adding waits until the file is indexed, even if it is not found at first', async () => {
  const missing = json({ error: { message: 'No file found.' } }, { status: 404 })
  const { documentId, requests } = await add({}, [document('in_progress'), missing, document('completed')])
  expect([documentId, requests.map(({ method }) => method)]).toEqual(['file-1', ['POST', 'GET', 'GET']])
})

test.each([
  ['failed', { code: 'unsupported_file', message: 'No text.' }, 'invalid-request', 'No text.'],
  ['failed', { code: 'server_error', message: 'Oops.' }, 'overloaded', 'Oops'],
  ['cancelled', null, 'invalid-request', 'cancelled'],
])('a file whose indexing %s with %j is %s', async (status, error, code, words) => {
  const adding = add({}, [document('in_progress'), document(status, error)])
  await expect(adding).rejects.toMatchObject({ code, message: expect.stringContaining(words) })
})

test.each([429, 503])('a %i while waiting does not end the wait', async (status) => {
  const busy = json({ error: { message: 'Busy.' } }, { status })
  expect(await add({}, [document('in_progress'), busy, document('completed')])).toMatchObject({ documentId: 'file-1' })
})

test.each([
  ['Cat.JPG', 'input_image'],
  ['manual.pdf', 'input_file'],
])('%s, attached by its id alone, is sent as an %s', (filename, type) =>
  replay([json({ id: 'file-1', filename }), json(response([message('Seen.')]))], async ({ url, key, requests }) => {
    const file = {
      type: 'file',
      name: 'file-1',
      mediaType: 'application/octet-stream',
      content: { kind: 'id', id: 'file-1' },
    }
    await collectReply(
      openai({ url, key }).text.generate(textRequest({ model: 'any', messages: [{ role: 'user', parts: [file] }] })),
    )
    expect(requests[1].json.input[0].content).toMatchObject([{ type, file_id: 'file-1' }])
  }),
)

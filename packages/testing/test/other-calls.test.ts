import { inflateSync } from 'node:zlib'
import { file } from '@troupe/ai'
import { expect, test } from 'vitest'
import { fail, fakeAi } from '../src/index.ts'
import { application } from './application.ts'

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0)
const note = file.fromText('Opening hours', { name: 'hours.txt' })

test.each([
  ['images', (ai) => ai.image('A cat')],
  ['speech', (ai) => ai.speak('Hi')],
  ['transcriptions', (ai) => ai.transcribe(file.fromBytes(new Uint8Array(4), { name: 'a.mp3' }))],
  ['embeddings', (ai) => ai.embed('Hi')],
  ['reranking', (ai) => ai.rerank('Hi', ['a'])],
  ['summaries', (ai) => ai.summarize('Hi')],
  ['files', (ai) => ai.files.put(note)],
  ['files', (ai) => ai.files.delete('old')],
  ['vectorStores', (ai) => ai.vectorStores.create('Manuals')],
])('a call that needs fake.%s() fails the test without it, and can be scripted to fail', async (name, call) => {
  const { ai } = application()
  const unfaked = fakeAi(ai)
  await call(ai).catch(() => {})
  expect(() => unfaked.restore()).toThrow(`Add fake.${name}() for`)

  using fake = fakeAi(ai)
  fake[name]([fail('rate-limit')])
  await expect(call(ai)).rejects.toMatchObject({ code: 'rate-limit', provider: 'real' })
  fake[name](() => {})
  await call(ai)
})

test('images are scripted or a real PNG, and are stored on the application’s disk', async () => {
  const written = []
  const { ai } = application()
  using fake = fakeAi(ai, { disks: { test: { put: async (path) => written.push(path) } } })
  const images = fake.images()
  images.assertNothingGenerated()
  const image = await ai.image('A lighthouse', { aspect: 'landscape' })
  const png = Buffer.from(image.images[0].bytes)
  expect([...inflateSync(png.subarray(png.indexOf('IDAT') + 4))]).toEqual([0, 128])
  expect(written).toEqual([])
  expect([await image.store()]).toEqual(written)

  const jpeg = { bytes: new Uint8Array([2]), mediaType: 'image/jpeg' }
  fake.images([new Uint8Array([1]), [jpeg, jpeg]])
  expect((await ai.image('One')).images).toMatchObject([{ bytes: new Uint8Array([1]), mediaType: 'image/png' }])
  expect((await ai.image('Two')).images).toMatchObject([jpeg, jpeg])
  images.assertGenerated({ prompt: 'A lighthouse', aspect: 'landscape', model: 'real-1' })
  images.assertGeneratedTimes(3)
  expect(() => images.assertNotGenerated(/light/)).toThrow("prompt: 'A lighthouse'")
})

test('generated speech can be transcribed', async () => {
  const { ai } = application()
  using fake = fakeAi(ai)
  fake.speech()
  fake.transcriptions(({ audio }) => `Heard ${audio.mediaType}`)
  const { bytes } = await ai.speak('Hello', { voice: 'male' })
  expect(await ai.transcribe(file.fromBytes(bytes), { diarize: true, language: 'de' })).toMatchObject({
    text: 'Heard audio/wav',
    language: 'de',
    segments: [{ speaker: 'A' }],
  })
  fake.speech().assertGenerated({ text: 'Hello', voice: 'male' })
  fake.transcriptions().assertGenerated(({ diarize }) => diarize)
})

test('generated vectors are unit vectors of the right size, the same for the same text and nearer for shared words', async () => {
  const { ai } = application()
  using fake = fakeAi(ai)
  fake.embeddings()
  const texts = ['refund policy', 'Our refund policy is kind', 'Opening hours', 'Refund policy', '?!']
  const { embeddings } = await ai.embed(texts, { cache: true })
  const [query, near, far] = embeddings
  for (const vector of embeddings) expect([vector.length, dot(vector, vector)]).toEqual([1536, expect.closeTo(1, 10)])
  expect(new Set(embeddings.map(String)).size).toBe(texts.length)
  expect(dot(query, near)).toBeGreaterThan(dot(query, far) + 0.2)
  expect((await ai.embed('refund policy', { purpose: 'query' })).embeddings).toEqual([query])
  expect((await ai.embed(texts, { cache: true })).cached).toBe(texts.length)

  fake.embeddings({ dimensions: 384 })
  expect((await ai.embed('a')).embeddings[0]).toHaveLength(384)
  expect((await ai.embed('a', { dimensions: 1 })).embeddings[0].map(Math.abs)).toEqual([1])
  fake.embeddings().assertGeneratedTimes(2, 'Opening hours')
})

test('a scripted reply holds a vector for each input of its call', async () => {
  const { ai } = application()
  const fake = fakeAi(ai)
  fake.embeddings([[[1], [2]], [[3]]])
  expect((await ai.embed(['a', 'b'])).embeddings).toEqual([[1], [2]])
  await ai.embed(['c', 'd']).catch(() => {})
  expect(() => fake.restore()).toThrow('2, one for each input')
})

test('reranking is scripted, or puts shared words first', async () => {
  const { ai } = application()
  using fake = fakeAi(ai)
  const documents = [{ body: 'Opening hours' }, { body: 'How a refund works' }]
  const best = async () => (await ai.rerank('refund', documents, { by: 'body', limit: 1 })).results
  fake.reranking().assertNothingReranked()
  expect(await best()).toMatchObject([{ document: documents[1] }])
  fake.reranking([
    [
      { index: 1, score: 0.1 },
      { index: 0, score: 0.9 },
    ],
  ])
  expect(await best()).toEqual([{ index: 0, score: 0.9, document: documents[0] }])
  fake.reranking().assertRerankedTimes(2, { query: 'refund', limit: 1 })
})

test('files are kept until they are deleted, and those from before exist', async () => {
  const { ai } = application()
  using fake = fakeAi(ai)
  const files = fake.files(({ operation, id }) =>
    operation === 'get' && id === 'old' ? { name: 'old.pdf' } : undefined,
  )
  files.assertNothingStored()
  const stored = await ai.files.put(note)
  expect(await ai.files.get(stored.id)).toMatchObject({ name: 'hours.txt', size: 13 })
  expect(await ai.files.get('old')).toMatchObject({ id: 'old', name: 'old.pdf' })
  files.assertStored({ name: 'hours.txt', text: 'Opening hours' })
  files.assertNothingDeleted()

  await ai.files.delete(stored)
  files.assertDeleted(stored.id)
  files.assertNotDeleted('old')
  await expect(ai.files.get(stored)).rejects.toMatchObject({ status: 404 })
})

test('a vector store is created, filled, emptied and deleted', async () => {
  const { ai } = application()
  using fake = fakeAi(ai)
  const stores = fake.vectorStores(({ operation }) => (operation === 'create' ? { id: 'vs_9' } : undefined))
  const store = await ai.vectorStores.create('Manuals', { description: 'All' })
  const document = await store.add(note, { metadata: { year: 2026 } })
  await store.add('old')
  stores.assertCreated({ id: 'vs_9', name: 'Manuals', description: 'All' })
  stores.assertAdded(({ file, metadata }) => file?.text === 'Opening hours' && metadata.year === 2026)
  stores.assertAddedTimes(2, { storeId: 'vs_9' })
  stores.assertNothingRemoved()

  await store.remove(document, { deleteFile: true })
  stores.assertRemoved('hours.txt')
  stores.assertNotRemoved('old')
  fake.files().assertDeleted(document.fileId)
  expect(await ai.vectorStores.get('vs_9')).toMatchObject({ name: 'Manuals', fileCounts: { completed: 1 } })

  await ai.vectorStores.delete(store)
  stores.assertDeleted('vs_9')
  await expect(store.add('old')).rejects.toMatchObject({ status: 404 })
})

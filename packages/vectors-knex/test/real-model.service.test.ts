import { createAi } from '@troupe/ai'
import { local } from '@troupe/local'
import { enableVectors, knexVectors, vectorColumn, vectorIndex } from '@troupe/vectors-knex'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { postgres, sqlite } from './databases.ts'

const articles = [
  ['Refunds', 'Returned goods are refunded to the original card within ten days.', 'How do I get my money back?'],
  [
    'Shipping',
    'Parcels leave the warehouse daily and are delivered in three to five days.',
    'When will my package arrive?',
  ],
  ['Passwords', 'Reset a forgotten password with the link on the sign-in page.', "I can't log in to my account"],
  [
    'Warranty',
    'Devices that develop a fault within two years are repaired free of charge.',
    'My gadget is broken, will you fix it?',
  ],
  ['Privacy', 'We never sell personal data, and erase it on request.', 'Do you share information about me?'],
  ['Opening hours', 'The shop is open Monday to Saturday from 9 am to 6 pm.', 'What time do you close?'],
]

const provider = local({ threads: 1 })
const ai = createAi({ providers: { local: provider } })
afterAll(() => provider.close())

test.each([
  ['pgvector', postgres],
  ['sqlite-vec', sqlite],
])('with a real embedding model, questions find their articles on %s', async (_, connect) => {
  const db = connect()
  onTestFinished(() => db.destroy())
  const vectors = knexVectors(db, { dimensions: 384, embed: ai.embed })
  await enableVectors(db)
  await db.schema.dropTableIfExists('articles').createTable('articles', (table) => {
    table.text('title')
    vectorColumn(table, 'embedding', 384)
  })
  await vectorIndex(db, 'articles', 'embedding')
  const { embeddings } = await ai.embed(articles.map(([, body]) => body))
  await db('articles').insert(articles.map(([title], at) => ({ title, embedding: vectors.value(embeddings[at]) })))

  const search = vectors.similaritySearch({
    table: 'articles',
    column: 'embedding',
    columns: ['title'],
    minSimilarity: 0.1,
    limit: 1,
  })
  for (const [title, , query] of articles) expect(await search.execute({ query }, {}), query).toMatchObject([{ title }])
  expect(await search.execute({ query: 'Who painted the Sistine Chapel?' }, {})).toBe('Nothing similar was found.')
})

import { type Ai, similaritySearch, ToolError } from '@troupe/ai'
import { knexVectors, vectorColumn } from '@troupe/vectors-knex'
import knex from 'knex'
import * as sqliteVec from 'sqlite-vec'
import { articles } from './articles.ts'

const dimensions = 384

/** The articles ship with the code, so each process indexes them in memory, at its first search. */
export function knowledgeBase(ai: Pick<Ai, 'embed'>) {
  const afterCreate = (connection: Parameters<typeof sqliteVec.load>[0], done: () => void) => {
    sqliteVec.load(connection)
    done()
  }
  const db = knex({
    client: 'better-sqlite3',
    connection: { filename: ':memory:' },
    useNullAsDefault: true,
    pool: { afterCreate },
  })
  const vectors = knexVectors(db, { dimensions, embed: ai.embed })
  let indexed: Promise<void> | undefined

  async function index(): Promise<void> {
    const { embeddings } = await ai.embed(articles.map(({ title, body }) => `${title}. ${body}`))
    const rows = articles.map((article, at) => ({ ...article, embedding: vectors.value(embeddings[at]!) }))
    await db.schema.createTable('articles', (table) => {
      table.string('title')
      table.text('body')
      vectorColumn(table, 'embedding', dimensions)
    })
    await db('articles').insert(rows)
  }

  const search = similaritySearch({
    name: 'search_policies',
    description: "Search the shop's policies: returns, damage, shipping, warranty.",
    async search(query, { signal }) {
      await (indexed ??= index()).catch((error: unknown) => {
        indexed = undefined
        console.error(`The policies could not be indexed. ${(error as Error).message}`)
        throw new ToolError('The policies cannot be searched right now.')
      })
      const target = { table: 'articles', column: 'embedding', minSimilarity: 0.25, limit: 2 }
      const matches = await vectors.search<(typeof articles)[number]>(query, { ...target, signal })
      return matches.map(({ title, body }) => `${title}: ${body}`)
    },
  })
  return { search, close: () => db.destroy() }
}

import { enableVectors, knexVectors, vectorColumn, vectorIndex } from '@troupe/vectors-knex'
import knex, { type Knex } from 'knex'
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { load } from 'sqlite-vec'
import { median } from '../median.ts'
import { dimensions, sampleVectors } from './sample-vectors.ts'

const target = { table: 'bench_vectors', column: 'embedding', columns: ['id'], limit: 10 }
const { table, column, limit } = target
const queryCount = 21

async function fill(db: Knex, rows: number, next: () => number[]): Promise<void> {
  const vectors = knexVectors(db, { dimensions })
  await db.schema.dropTableIfExists(table).createTable(table, (columns) => {
    columns.integer('id')
    columns.integer('tenant').index()
    vectorColumn(columns, column, dimensions)
  })
  for (let first = 0; first < rows; first += 500) {
    const ids = Array.from({ length: 500 }, (_, at) => first + at)
    await db(table).insert(ids.map((id) => ({ id, tenant: id % 100, [column]: vectors.value(next()) })))
  }
  await vectorIndex(db, table, column)
  await db.raw('analyze ??', [table])
}

/** The median time of `search`, and the share of the true nearest rows that it finds. */
async function measure(db: Knex, queries: number[][], where: Record<string, number>): Promise<string> {
  const vectors = knexVectors(db, { dimensions })
  const times: number[] = []
  let found = 0
  for (const query of queries) {
    const exact = db(table).where(where).select('id').modify(vectors.selectDistance(column, query))
    const nearest = await db.from(exact.as('exact')).orderByRaw('distance + 0').limit(limit).pluck<number[]>('id')
    const start = performance.now()
    const matches = await vectors.search<{ id: number }>(query, { ...target, where })
    times.push(performance.now() - start)
    found += matches.filter(({ id }) => nearest.includes(id)).length
  }
  return `${median(times).toFixed(1)} ms | ${(found / limit / queries.length).toFixed(2)}`
}

async function report(name: string, db: Knex): Promise<void> {
  try {
    await enableVectors(db)
    for (const rows of [10_000, 100_000]) {
      const next = sampleVectors()
      await fill(db, rows, next)
      const queries = Array.from({ length: queryCount }, next)
      const figures = [await measure(db, queries, {}), await measure(db, queries, { tenant: 7 })]
      console.log(`| ${name} | ${rows.toLocaleString('en')} | ${figures.join(' | ')} | ${loadavg()[0]!.toFixed(1)} |`)
    }
    await db.schema.dropTable(table)
  } finally {
    await db.destroy()
  }
}

const connectionString = process.env['TROUPE_PGVECTOR_URL']
if (!connectionString) throw new Error('Set TROUPE_PGVECTOR_URL: .ci/vector-and-s3-servers start prints it.')

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`)
console.log('| Database | Rows | All rows | Recall | One tenant of 100 | Recall | Load average |')
console.log('| --- | --- | --- | --- | --- | --- | --- |')

// One core, and room to build the index in memory.
const options =
  '-c maintenance_work_mem=512MB -c max_parallel_maintenance_workers=0 -c max_parallel_workers_per_gather=0'
await report('pgvector, HNSW', knex({ client: 'pg', connection: { connectionString, options } }))

const folder = mkdtempSync(join(tmpdir(), 'troupe-vectors-'))
function afterCreate(connection: Parameters<typeof load>[0], done: () => void): void {
  load(connection)
  done()
}
const connection = { filename: join(folder, 'bench.db') }
await report(
  'sqlite-vec',
  knex({ client: 'better-sqlite3', connection, useNullAsDefault: true, pool: { afterCreate } }),
).finally(() => rmSync(folder, { recursive: true }))

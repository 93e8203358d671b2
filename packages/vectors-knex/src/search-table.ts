import { AiError } from '@troupe/core'
import type { Knex } from 'knex'
import { dialectOf } from './dialects.ts'
import type { Match, SearchOptions } from './options.ts'

type Row = Record<string, unknown>

// One lower-case word, which no mapping of column names changes.
const distanceAlias = 'troupedistance'

export async function searchTable(db: Knex, distance: Knex.Raw, options: SearchOptions): Promise<Match[]> {
  const { column, where = {}, limit = 10, minSimilarity = -Infinity } = options
  const columns = await columnsToShow(db, options)
  const nearest = db
    .from(scopedRows(db, options).as('scoped'))
    .select(...columns, db.raw('? as ??', [distance, distanceAlias]))
    .where(where)
    .whereNotNull(column)
    .limit(limit)

  const exactly = (): Promise<Row[]> => nearest.clone().orderByRaw('? + 0 nulls last', [distance])
  async function throughIndex(): Promise<Row[]> {
    const rows = await db.transaction(async (transaction): Promise<Row[]> => {
      await transaction.raw('set local hnsw.iterative_scan = strict_order')
      return nearest.clone().orderByRaw('?', [distance]).transacting(transaction)
    })
    // Even an iterative scan gives up after hnsw.max_scan_tuples, so a short answer may lack matches.
    return rows.length < limit ? exactly() : rows
  }

  try {
    const rows = await (dialectOf(db).hasIndex ? throughIndex() : exactly())
    // In the query, the minimum would make the index search on for rows that cannot reach it.
    return rows
      .map(({ [distanceAlias]: found, ...row }) => ({ ...row, similarity: 1 - Number(found ?? NaN) }))
      .filter(({ similarity }) => similarity >= minSimilarity)
  } catch (error) {
    throw explained(error, db, options)
  }
}

/** A subquery, so that the scope's joins count and its `or` clauses reach nothing outside it. */
function scopedRows(db: Knex, { table, scope }: SearchOptions): Knex.QueryBuilder {
  const rows = db(table)
  const returned = scope?.(rows)
  // Late clauses, or clauses on another query, would leave this one open to every tenant.
  if (returned && returned !== rows) {
    if (returned instanceof Promise) returned.catch(() => {})
    throw new AiError('config', 'scope must narrow the query that it is given, as in query.where(…), and not be async.')
  }
  return rows.clearSelect().select(`${table}.*`)
}

async function columnsToShow(db: Knex, { table, column, columns }: SearchOptions): Promise<string[]> {
  const isSame = (a: string, b: string) => db.ref(a).toQuery() === db.ref(b).toQuery()
  const readable = (await dialectOf(db).readableColumns(db, table)).filter((name) => !isSame(name, column))
  const refused = columns?.find((wanted) => !readable.some((name) => isSame(name, wanted)))
  if (refused === undefined) return columns ? [...columns] : readable
  throw new AiError(
    'config',
    `"${refused}" is a vector, binary data or no column of "${table}". Choose columns from: ${readable.join(', ')}.`,
  )
}

function explained(error: unknown, db: Knex, { table, column }: SearchOptions): unknown {
  const mismatch = /different vector dimensions.*|Vector dimension mis.*/.exec(String(error))
  if (mismatch) {
    const advice = 'Embed with the model and dimensions that the column was made for.'
    return new AiError('config', `${table}.${column} has other dimensions: ${mismatch[0]}. ${advice}`, { cause: error })
  }
  return /no such function: vec_|"hnsw\.iterative_scan"/.test(String(error))
    ? new AiError('config', `The database cannot search vectors. ${dialectOf(db).setUpAdvice}`, { cause: error })
    : error
}

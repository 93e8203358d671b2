import { setTimeout as sleep } from 'node:timers/promises'
import { AiError } from '@troupe/core'
import type { Knex } from 'knex'
import { isContention, toAiError } from './database-errors.ts'
import { dialectOf, type Dialect } from './dialect.ts'

const patienceMs = 60_000
const century = 100 * 365 * 86_400_000
const batchRows = 100
const batchBytes = 200_000
/** What a full batch's other columns and SQL can add to its largest text. */
const statementBytes = 16_384

/**
 * The last work in line for each SQLite file. The driver waits for a lock by blocking the thread, so two connections
 * of one process must never compete: the one that waits would keep the other from finishing.
 */
const lines = new Map<unknown, Promise<unknown>>()

function inLine<Result>(file: unknown, work: () => Promise<Result>) {
  const result = (lines.get(file) ?? Promise.resolve()).then(work)
  const leave = () => lines.get(file) === last && lines.delete(file)
  const last: Promise<unknown> = result.then(leave, leave)
  lines.set(file, last)
  return result
}

/** The application's knex, with retries and our errors. */
export class Database {
  readonly dialect: Dialect
  readonly #db: Knex

  constructor(db: Knex) {
    this.dialect = dialectOf(db)
    this.#db = db
  }

  /** Repeats work that lost to a rival, so the work must be safe to repeat from its start. */
  async run<Result>(work: (db: Knex) => PromiseLike<Result>): Promise<Result> {
    const db = this.#db
    const attempt = async () => work(db)
    const deadline = Date.now() + patienceMs
    for (let tries = 1; ; tries++) {
      try {
        return await (this.#isSqlite ? inLine(db.client.config.connection?.filename, attempt) : attempt())
      } catch (error) {
        // A deadlock also ends the application's transaction around ours, which only it can repeat.
        if (!isContention(error) || db.isTransaction || Date.now() > deadline) throw toAiError(error)
        await sleep(Math.random() * Math.min(100, 2 ** tries))
      }
    }
  }

  transaction<Result>(work: (db: Knex) => Promise<Result>): Promise<Result> {
    return this.run(async (db) => {
      if (!this.#isSqlite || db.isTransaction) return db.transaction(work)
      const connection = await db.client.acquireConnection()
      try {
        return await db.transaction(work, { connection })
      } finally {
        // A commit that meets a busy file leaves the transaction open, and knex does not end it.
        if (connection.inTransaction) connection.exec('rollback')
        await db.client.releaseConnection(connection)
      }
    })
  }

  /** A time on the database's clock. */
  after(ms: number) {
    return this.#db.raw(`${this.dialect.now} + ?`, [Math.ceil(Math.min(ms, century) * 1000)])
  }

  text(text: string) {
    return this.dialect.toText(this.#db, text)
  }

  /** Groups rows for one statement each. MySQL would drop the connection over one that is too long, so that is refused. */
  async batches<Row>(rows: Row[], textOf: (row: Row) => string): Promise<Row[][]> {
    const batches: Row[][] = []
    let bytes = Infinity
    for (const row of rows) {
      const size = Buffer.byteLength(textOf(row))
      if (size > batchBytes && this.dialect.name === 'mysql') await this.#checkPacket(size)
      bytes += size
      if (bytes > batchBytes || batches.at(-1)?.length === batchRows) {
        batches.push([])
        bytes = size
      }
      batches.at(-1)!.push(row)
    }
    return batches
  }

  async #checkPacket(size: number) {
    const needed = Math.ceil((size * 4) / 3) + statementBytes
    const { allowed } = await this.run((db) => db.first<{ allowed: number }>(db.raw('@@max_allowed_packet as allowed')))
    if (needed <= allowed) return
    throw new AiError(
      'too-large',
      `Storing ${size} bytes needs a max_allowed_packet of ${needed}, but the database's is ${allowed}. ` +
        'Raise it on the server, or keep large files on a disk and attach them with file.fromDisk.',
    )
  }

  get #isSqlite() {
    return this.dialect.name === 'sqlite'
  }
}

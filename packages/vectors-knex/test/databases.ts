import knex from 'knex'
import { load } from 'sqlite-vec'

export const sqlite = () =>
  knex({
    client: 'better-sqlite3',
    connection: { filename: ':memory:' },
    useNullAsDefault: true,
    pool: {
      afterCreate(connection, done) {
        load(connection)
        done()
      },
    },
  })

export function postgres() {
  const connection = process.env.TROUPE_PGVECTOR_URL
  if (!connection) throw new Error('Set TROUPE_PGVECTOR_URL: .ci/vector-and-s3-servers start prints it.')
  return knex({ client: 'pg', connection })
}

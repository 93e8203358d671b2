export interface KnownStore {
  label: string
  packages: string[]
  variables: string[]
  imports: string[]
  /** The config's lines before `createAi`, its `conversations`, and the lines after it. */
  code?: { before: string; conversations: string; after: string }
}

const sql = (label: string, client: string, settings: string, variables: string[]): KnownStore => ({
  label,
  packages: ['@troupe/store-knex', 'knex', client],
  variables,
  imports: ["import { knexStore, migrate as migrateTables } from '@troupe/store-knex'", "import knex from 'knex'"],
  code: {
    before: `const db = knex({ client: '${client}', ${settings} })`,
    conversations: 'knexStore(db)',
    after: 'export const migrate = () => migrateTables(db)\nexport const close = () => db.destroy()',
  },
})

const fromUrl = 'connection: process.env.DATABASE_URL!'

export const stores = {
  none: { label: 'Nowhere, for now', packages: [], variables: [], imports: [] },
  sqlite: sql('SQLite', 'better-sqlite3', "connection: { filename: 'troupe.sqlite' }, useNullAsDefault: true", []),
  postgres: sql('PostgreSQL', 'pg', fromUrl, ['DATABASE_URL']),
  mysql: sql('MySQL', 'mysql2', fromUrl, ['DATABASE_URL']),
  redis: {
    label: 'Redis',
    packages: ['@troupe/store-redis', 'ioredis'],
    variables: ['REDIS_URL'],
    imports: ["import { redisStore } from '@troupe/store-redis'", "import { Redis } from 'ioredis'"],
    code: {
      before:
        "const redis = new Redis(process.env.REDIS_URL || 'redis://localhost:6379', { lazyConnect: true })\n" +
        '// The server needs `appendonly yes` and `appendfsync always`. To try one that may lose writes, pass { volatile: true }.',
      conversations: 'redisStore(redis)',
      after: 'export const close = () => redis.disconnect()',
    },
  },
} satisfies Record<string, KnownStore>

export type StoreName = keyof typeof stores

export const storeAliases: Record<string, StoreName> = { pg: 'postgres', postgresql: 'postgres', sqlite3: 'sqlite' }

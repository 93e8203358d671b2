export { knexCache } from './knex-cache.ts'
export { knexStore } from './knex-store.ts'
export { migrate, migration, type Migration } from './migrate.ts'
export type { KnexOptions, Tables } from './tables.ts'

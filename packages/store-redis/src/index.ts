export type { RedisOptions } from './client.ts'
export { redisCache } from './redis-cache.ts'
export { redisRunLog } from './redis-run-log.ts'
export { redisStore, type RedisStoreOptions } from './redis-store.ts'

export type { RedisOptions } from './client.ts'
export { redisCache } from './redis-cache.ts'
export { redisStore } from './redis-store.ts'

export { redisBroadcaster, type RedisBroadcasterOptions } from './redis-broadcaster.ts'

import { AiError } from '@troupe/core'
import type { Cluster, Redis } from 'ioredis'

export type RedisClient = Redis | Cluster

export interface RedisOptions {
  /** Begins every key, after the client's own `keyPrefix`. Default `troupe:`. */
  prefix?: string
}

export const defaultPrefix = 'troupe:'

const century = 100 * 365 * 86_400_000

/** Redis takes only whole, finite and positive durations. */
export const wholeMs = (ms: number) => Math.ceil(Math.min(Math.max(ms, 1), century))

export function checkClient(redis: RedisClient) {
  if (typeof redis?.evalsha === 'function') return
  throw new AiError(
    'config',
    '@troupe/store-redis needs an ioredis client, as made by new Redis(url) or new Cluster(nodes).',
  )
}

export function redisFailed(cause: unknown): never {
  if (cause instanceof AiError) throw cause
  const words = cause instanceof Error ? cause.message : String(cause)
  const isLasting = /^(NOAUTH|WRONGPASS|NOPERM|WRONGTYPE)/.test(words)
  throw new AiError(isLasting ? 'config' : 'connection', `Redis failed: ${words}`, { cause })
}

/** The servers that take the client's writes. */
export async function mastersOf(redis: RedisClient): Promise<Redis[]> {
  if (!('nodes' in redis)) return [redis]
  // A cluster knows its nodes once it has answered.
  await redis.ping()
  return redis.nodes('master')
}

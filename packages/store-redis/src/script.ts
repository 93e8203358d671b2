import { hash } from 'node:crypto'
import { redisFailed, type RedisClient } from './client.ts'

export type Script<Reply> = (redis: RedisClient, keys: string[], values?: (string | number)[]) => Promise<Reply>

/** Lua that is called by its digest. Unlike `defineCommand`, this adds nothing to the application's client. */
export function script<Reply>(lua: string): Script<Reply> {
  const sha = hash('sha1', lua)
  return async (redis, keys, values = []) => {
    const all = [...keys, ...values.map(String)]
    const reply = redis.evalsha(sha, keys.length, all).catch((error: Error) => {
      if (!error.message.startsWith('NOSCRIPT')) throw error
      return redis.eval(lua, keys.length, all)
    })
    return (await reply.catch(redisFailed)) as Reply
  }
}

import { AiError } from '@troupe/core'
import type { Redis } from 'ioredis'
import { mastersOf, redisFailed, type RedisClient } from './client.ts'

/** A managed server may refuse a command, or not know it. That is an answer, unlike a server that is away or not ready. */
function hidden(error: Error): undefined {
  if (error.name === 'ReplyError' && /^(ERR|NOPERM)/.test(error.message)) return undefined
  throw error
}

/** Why the server could forget a write that it has acknowledged. */
async function risksOf(server: Redis): Promise<string[]> {
  const [info = '', config = []] = await Promise.all([
    server.info().catch(hidden),
    server.config('GET', '*appendfsync*').catch(hidden),
  ])
  const reported = (name: string) => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1]
  // A list of names and values, or a map of them, depending on the protocol.
  const settings: unknown[] = Array.isArray(config) ? config : Object.entries(Object(config)).flat()
  const setting = (name: string) => (settings.includes(name) ? String(settings[settings.indexOf(name) + 1]) : undefined)

  const policy = reported('maxmemory_policy')
  const appendOnly = reported('aof_enabled')
  const sync = setting('appendfsync')
  return [
    appendOnly === '0' && '`appendonly` is off',
    sync !== undefined && sync !== 'always' && `\`appendfsync\` is ${sync}`,
    setting('no-appendfsync-on-rewrite') === 'yes' && '`no-appendfsync-on-rewrite` is on',
    policy?.startsWith('allkeys') && reported('maxmemory') !== '0' && `\`maxmemory-policy\` is ${policy}`,
    [policy, appendOnly, sync].includes(undefined) && 'it hides the settings that would tell',
  ].filter((risk) => typeof risk === 'string')
}

/** Gives a check to await before each call. It asks the servers until it has passed once. */
export function durabilityCheck(redis: RedisClient): () => Promise<void> {
  async function check() {
    const servers = await mastersOf(redis)
    const risks = new Set((await Promise.all(servers.map(risksOf))).flat())
    if (risks.size === 0) return
    throw new AiError(
      'config',
      `This Redis may lose writes that it has acknowledged, and then a tool could run twice: ${[...risks].join(', ')}. ` +
        'Set `appendonly yes`, `appendfsync always` and `maxmemory-policy noeviction`. If you accept the risk, or know ' +
        'that the server is durable, use redisStore(redis, { volatile: true }).',
    )
  }
  let passing: Promise<void> | undefined
  return () =>
    (passing ??= check().catch((error: unknown) => {
      passing = undefined
      redisFailed(error)
    }))
}

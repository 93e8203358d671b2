import { redisRunLog } from '@troupe/store-redis'
import { Redis } from 'ioredis'
import { afterAll, describe } from 'vitest'
import { reloadTests } from './support/reloads.ts'

const url = process.env['TROUPE_REDIS_URL']
if (!url) throw new Error('Set TROUPE_REDIS_URL, as `eval "$(.ci/databases)"` does.')
const redis = new Redis(url)
afterAll(() => redis.disconnect())

describe('from another instance, through Redis', () => reloadTests(() => redisRunLog(redis)))

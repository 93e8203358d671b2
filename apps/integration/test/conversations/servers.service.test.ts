import { Redis } from 'ioredis'
import { describe, onTestFinished } from 'vitest'
import { newStore, urlFrom } from '../../src/real-stores.ts'
import { fidelityTests } from './fidelity.ts'
import { readStored } from './stored-conversations.ts'
import { storedTests } from './stored.ts'

describe.each(['PostgreSQL', 'MySQL', 'Redis'])('on %s', fidelityTests)

storedTests('v1.redis', async () => {
  const { address, store, destroy } = await newStore('Redis')
  onTestFinished(destroy)
  const redis = new Redis(urlFrom('TROUPE_REDIS_URL'))
  for (const [name, { hash, membersAndScores }] of Object.entries(readStored('v1.redis.json'))) {
    const key = name.replace('troupe', address.name)
    await (hash ? redis.hset(key, hash) : redis.zadd(key, membersAndScores.toReversed()))
  }
  await redis.quit()
  return store
})

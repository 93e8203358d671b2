import { runLogSuite } from '@troupe/contract-tests/stores'
import { redisRunLog } from '@troupe/store-redis'
import { expect, test } from 'vitest'
import { connect } from './servers.ts'

runLogSuite({ test, create: () => redisRunLog(connect().redis) })

test('every key has the prefix, expires, and goes with its conversation', async () => {
  const { redis, keys } = connect()
  const log = redisRunLog(redis, { prefix: 'app:' })
  const conversation = { owner: { type: 'user', id: '7' }, id: 'chat' }
  for (const id of ['first', 'second'])
    await log.append({ conversation, id }, { from: 0, events: ['a'], ttlMs: 60_000 })
  const names = await keys()
  expect(names).toEqual(Array(4).fill(expect.stringMatching(/^app:run-log:/)))
  for (const name of names) expect(await redis.pttl(name)).toBeGreaterThan(0)
  await log.delete(conversation)
  expect(await keys()).toEqual([])
})

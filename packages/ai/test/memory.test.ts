import { cacheSuite, storeSuite } from '@troupe/contract-tests/stores'
import { describe, expect, test } from 'vitest'
import { memoryCache, memoryStore } from '../src/memory/index.ts'

describe('memoryStore', () => storeSuite({ test, create: memoryStore }))

describe('memoryCache', () => {
  cacheSuite({ test, create: memoryCache })

  const entries = (keys) => keys.map((key) => ({ key, value: '123456789' }))
  const kept = async (cache, keys) => (await cache.get(keys)).map((value) => value !== undefined)

  test('makes room by dropping what was used longest ago', async () => {
    const cache = memoryCache({ maxSize: 30 })
    await cache.set(entries(['a', 'b', 'c', 'c']), 60_000)
    await cache.get(['a'])
    await cache.set(entries(['d']), 60_000)
    expect(await kept(cache, ['a', 'b', 'c', 'd'])).toEqual([true, false, true, true])
  })

  test('a value that cannot fit drops only its older self', async () => {
    const cache = memoryCache({ maxSize: 30 })
    await cache.set(entries(['a', 'b']), 60_000)
    await cache.set([{ key: 'b', value: 'x'.repeat(30) }], 60_000)
    expect(await kept(cache, ['a', 'b'])).toEqual([true, false])
  })

  test.each([0, -1, NaN])('refuses a maxSize of %d', (maxSize) => {
    expect(() => memoryCache({ maxSize })).toThrow(/maxSize must be a positive number/)
  })
})

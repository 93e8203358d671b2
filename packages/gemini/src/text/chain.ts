/**
 * One stream after another, each opened only once the one before has been read. Not a generator, which could close
 * its stream only after the read that it is waiting for.
 */
export function chain<Key, Item>(keys: Iterator<Key>, open: (key: Key) => AsyncIterable<Item>): AsyncIterable<Item> {
  const done = { value: undefined, done: true } as const
  let current: AsyncIterator<Item> | undefined

  async function next(): Promise<IteratorResult<Item>> {
    const result = await current?.next()
    if (result && !result.done) return result
    const key = keys.next()
    if (key.done) return done
    current = open(key.value)[Symbol.asyncIterator]()
    return next()
  }

  async function leave() {
    keys.return?.()
    await current?.return?.()
    return done
  }

  return { [Symbol.asyncIterator]: () => ({ next, return: leave }) }
}

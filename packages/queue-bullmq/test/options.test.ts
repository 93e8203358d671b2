import { bullmqQueue } from '@troupe/queue-bullmq'
import { expect, test } from 'vitest'

const connection = { host: '127.0.0.1' }

test.each([
  [undefined, /connection must be/],
  [{ connection: undefined }, /connection must be/],
  [{ connection: 'postgres://user:secret@127.0.0.1/app' }, /backend: createPostgresBackend\.$/],
  [{ connection: { options: { keyPrefix: 'app:' } } }, /cannot use a keyPrefix/],
  [{ connection, name: 'a:b' }, /colon/],
  [{ connection, lockMs: '30s' }, /lockMs must be/],
])('refuses %o', (options, message) => {
  expect(() => bullmqQueue(options)).toThrow(message)
})

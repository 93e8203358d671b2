import { bullmqQueue } from '@troupe/queue-bullmq'
import { createPostgresBackend } from 'bullmq'
import type { Redis } from 'ioredis'

declare const redis: Redis

bullmqQueue({ connection: redis })
bullmqQueue({ connection: { host: '127.0.0.1', port: 6379 } })
bullmqQueue({
  connection: { connectionString: 'postgres://127.0.0.1/app', migrate: true },
  backend: createPostgresBackend,
})
// @ts-expect-error: no connection
bullmqQueue({})

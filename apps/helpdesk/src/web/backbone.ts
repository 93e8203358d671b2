import { createAdapter } from '@socket.io/redis-adapter'
import { Emitter } from '@socket.io/redis-emitter'
import { memoryQueue } from '@troupe/ai/memory'
import { socketIoBroadcaster } from '@troupe/broadcast-socketio'
import { bullmqQueue } from '@troupe/queue-bullmq'
import { redisRunLog } from '@troupe/store-redis'
import { Redis } from 'ioredis'
import type { Server } from 'socket.io'
import type { Plugins } from '../helpdesk.ts'

/** What carries jobs and events. */
export interface Backbone {
  plugins: Plugins
  close?(): Promise<void>
}

export const inOneProcess = (io: Server): Backbone => ({
  plugins: { queue: memoryQueue(), broadcaster: socketIoBroadcaster(io) },
})

/** Joins any number of processes. A worker has no `io`. */
export async function overRedis(url: string, io?: Server): Promise<Backbone> {
  const redis = await connect(url)
  const subscriber = io && (await connect(url))
  io?.adapter(createAdapter(redis, subscriber))
  const queue = bullmqQueue({ connection: redis, name: 'helpdesk' })
  return {
    plugins: { queue, broadcaster: socketIoBroadcaster(new Emitter(redis)), runLog: redisRunLog(redis) },
    async close() {
      await queue.close()
      await Promise.all([redis.quit(), subscriber?.quit()])
    },
  }
}

async function connect(url: string): Promise<Redis> {
  // socket.io's adapter does not expect a command to fail, so commands wait for as long as Redis is away.
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null })
  redis.on('error', (error) => console.error(`Redis: ${error.message}`))
  await redis.connect().catch((cause: unknown) => {
    redis.disconnect()
    throw new Error('Redis cannot be reached. Check REDIS_URL.', { cause })
  })
  return redis
}

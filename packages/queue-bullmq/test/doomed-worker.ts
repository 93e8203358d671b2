import { Redis } from 'ioredis'
import { application, urlOf } from './support.ts'

const [backend, space] = process.argv.slice(2)
const redis = new Redis(urlOf('TROUPE_REDIS_URL'))
const { ai, agent } = application({ backend, space, redis, beforeAnswer: () => process.kill(process.pid, 'SIGKILL') })
ai.work({ agents: [agent] })

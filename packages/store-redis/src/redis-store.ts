import { randomUUID } from 'node:crypto'
import {
  AiError,
  type Conversation,
  type ConversationKey,
  type ConversationStore,
  type Owner,
  type StoredMessage,
} from '@troupe/core'
import { checkClient, defaultPrefix, wholeMs, type RedisClient, type RedisOptions } from './client.ts'
import type { Script } from './script.ts'
import * as scripts from './store-scripts.ts'

/** Leaves no separator, brace or U+0000 in a name. */
const encode = encodeURIComponent

const finite = (count: number) => Math.min(count, Number.MAX_SAFE_INTEGER)

function toConversation([name, agent, title, created, updated, live]: scripts.ConversationReply): Conversation {
  return {
    id: decodeURIComponent(name),
    title: JSON.parse(title),
    agent: decodeURIComponent(agent),
    createdAt: Math.floor(Number(created) / 1000),
    updatedAt: Math.floor(Number(updated) / 1000),
    live: live === 'true',
  }
}

function toMessage([head, body, status]: scripts.MessageReply) {
  const { seq, turn, id, role, version } = JSON.parse(head)
  return {
    seq: Number(seq),
    turn: Number(turn),
    id: decodeURIComponent(id),
    role,
    version,
    body,
    status,
  } as StoredMessage
}

function placeAt(cursor: string) {
  const place = Buffer.from(cursor, 'base64url').toString()
  if (/^\d{16}\|[^|]+$/.test(place)) return place
  throw new AiError('invalid-request', 'The cursor is not valid. Pass the nextCursor of an earlier page.')
}

/** Conversations in Redis, which must keep its data and evict none of it. It never closes `redis`. */
export function redisStore(redis: RedisClient, { prefix = defaultPrefix }: RedisOptions = {}): ConversationStore {
  checkClient(redis)

  /** The braces put all of an owner's keys in one slot of a cluster. */
  const ownerKey = (owner: Owner, rest: string) => `${prefix}{${encode(owner.type)}:${encode(owner.id)}}:${rest}`
  const listKeys = (owner: Owner) => [ownerKey(owner, 'conversations'), ownerKey(owner, 'recent')]
  const keysOf = ({ owner, id }: ConversationKey) => [
    ...listKeys(owner),
    ...['messages', 'by-seq', 'by-turn'].map((part) => ownerKey(owner, `${part}:${encode(id)}`)),
  ]

  const run = <Reply>(script: Script<Reply>, key: ConversationKey, values: (string | number)[] = []) =>
    script(redis, keysOf(key), [encode(key.id), ...values])

  async function runOnce(script: Script<string>, key: ConversationKey, values: (string | number)[] = []) {
    const receipt = ownerKey(key.owner, `receipt:${randomUUID()}`)
    const outcome = await script(redis, [...keysOf(key), receipt], [encode(key.id), ...values])
    // Not waited for: a receipt that stays behind expires.
    redis.del(receipt).catch(() => {})
    return outcome
  }

  async function read(script: Script<scripts.MessageReply[]>, key: ConversationKey, values: (string | number)[]) {
    return (await run(script, key, values)).map(toMessage).sort((a, b) => a.seq - b.seq)
  }

  return {
    async acquire({ key, token, ms }, create) {
      const fields = create ? [encode(create.agent), JSON.stringify(create.title)] : []
      const outcome = await runOnce(scripts.acquire, key, [token, wholeMs(ms), ...fields])
      return outcome === 'busy' || outcome === 'not-found' ? outcome : { lastSeq: Number(outcome) }
    },

    async write({ key, token, ms }, { truncateFromTurn, messages = [], statuses = [], agent, release }) {
      const change = JSON.stringify({
        truncateFromTurn,
        heads: messages.map(({ seq, turn, id, role, version }) => ({
          seq: `${seq}`,
          turn: `${turn}`,
          id: encode(id),
          role,
          version,
        })),
        statuses,
        agent: agent === undefined ? undefined : encode(agent),
        release,
      })
      const values = [token, wholeMs(ms), change, ...messages.map(({ body }) => body)]
      const onlyRenews = change === '{"heads":[],"statuses":[]}'
      const outcome = await (onlyRenews ? run : runOnce)(scripts.write, key, values)
      return outcome as 'written' | 'cancel-requested' | 'lost'
    },

    requestCancel: async (key) => (await runOnce(scripts.requestCancel, key)) === 'yes',
    rename: async (key, title) => (await runOnce(scripts.rename, key, [JSON.stringify(title)])) === 'yes',
    delete: async (key) => (await runOnce(scripts.remove, key)) === 'yes',

    get: async (key) => (await run(scripts.get, key)).map(toConversation)[0],

    async list(owner, { limit, cursor, agent }) {
      const group = agent === undefined ? '|' : `@${encode(agent)}|`
      // `~` sorts after every digit.
      const highest = `(${group}${cursor === undefined ? '~' : placeAt(cursor)}`
      const found = await scripts.list(redis, listKeys(owner), ['', highest, `[${group}`, finite(limit + 1)])
      const items = found.slice(0, limit).map(toConversation)
      const last = found.length > limit && found[limit - 1]
      if (!last) return { items }
      const [name, , , , updated] = last
      return { items, nextCursor: Buffer.from(`${updated}|${name}`).toString('base64url') }
    },

    lastTurns: (key, count) => read(scripts.lastTurns, key, [finite(count)]),
    lastMessages: (key, { limit, beforeSeq = Infinity }) =>
      read(scripts.lastMessages, key, [finite(limit), finite(beforeSeq)]),
    turnOf: async (key, messageId) => read(scripts.turnOf, key, [encode(messageId)]),
  }
}

import { script } from './script.ts'

/**
 * Each script gets the keys of `keysOf`, and the conversation's name as ARGV[1]. Times and `seq`s are kept as text,
 * since cjson rounds numbers to 14 digits.
 */
const conversation = `
local conversations, recent, messages, bySeq, byTurn, receipt = unpack(KEYS)
local name = ARGV[1]
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local function digits(number) return string.format('%016.0f', number) end

local function load()
  local stored = redis.call('HGET', conversations, name)
  return stored and cjson.decode(stored)
end
local function save(found) redis.call('HSET', conversations, name, cjson.encode(found)) end
local function isLive(found) return tonumber(found.leaseEnds) > now end

-- A conversation is listed twice, among all and under its agent.
local function place(found, group) return group .. '|' .. found.updated .. '|' .. name end
local function unlist(found) redis.call('ZREM', recent, place(found, ''), place(found, '@' .. found.agent)) end
local function list(found) redis.call('ZADD', recent, 0, place(found, ''), 0, place(found, '@' .. found.agent)) end
`

/** ioredis sends a command again when its reply was lost, so a script that is given a receipt key runs only once. */
const changing = (body: string) =>
  script<string>(`${conversation}
local earlier = receipt and redis.call('GET', receipt)
if earlier then return earlier end
local function change()
  local found = load()
  ${body}
end
local outcome = change()
if receipt then redis.call('SET', receipt, outcome, 'EX', 3600) end
return outcome`)

/** ARGV: token, ms, and to create it, agent and title. Gives `lastSeq`, `busy` or `not-found`. */
export const acquire = changing(`
  if not found then
    if not ARGV[4] then return 'not-found' end
    found = { agent = ARGV[4], title = ARGV[5], created = digits(now), updated = digits(now), lastSeq = '0' }
    list(found)
  elseif isLive(found) and found.token ~= ARGV[2] then
    return 'busy'
  end
  found.token, found.leaseEnds, found.cancel = ARGV[2], digits(now + ARGV[3] * 1000), nil
  save(found)
  return found.lastSeq`)

/** ARGV: token, ms, the change as JSON, then the body of each message. */
export const write = changing(`
  if not found or found.token ~= ARGV[2] then return 'lost' end
  local change = cjson.decode(ARGV[4])

  -- First, because when memory is full Redis refuses only a script's first write, and only one that adds data.
  found.leaseEnds = digits(now + ARGV[3] * 1000)
  save(found)

  local function forget(seq)
    local head = redis.call('HGET', messages, 'head:' .. seq)
    if not head then return end
    redis.call('HDEL', messages, 'head:' .. seq, 'body:' .. seq, 'turn:' .. cjson.decode(head).id)
    redis.call('ZREM', bySeq, seq)
    redis.call('ZREM', byTurn, seq)
  end

  if change.truncateFromTurn then
    for _, seq in ipairs(redis.call('ZRANGEBYSCORE', byTurn, change.truncateFromTurn, '+inf')) do
      redis.call('HDEL', messages, 'status:' .. redis.call('ZSCORE', byTurn, seq))
      forget(seq)
    end
  end
  for index, head in ipairs(change.heads) do
    forget(head.seq)
    redis.call('HSET', messages, 'head:' .. head.seq, cjson.encode(head), 'body:' .. head.seq, ARGV[4 + index], 'turn:' .. head.id, head.turn)
    redis.call('HSETNX', messages, 'status:' .. head.turn, 'running')
    redis.call('ZADD', bySeq, head.seq, head.seq)
    redis.call('ZADD', byTurn, head.turn, head.seq)
    if tonumber(head.seq) > tonumber(found.lastSeq) then found.lastSeq = head.seq end
  end
  for _, given in ipairs(change.statuses) do
    local field = 'status:' .. given.turn
    if redis.call('HEXISTS', messages, field) == 1 then redis.call('HSET', messages, field, given.status) end
  end

  if change.agent or #change.heads > 0 then
    unlist(found)
    found.agent = change.agent or found.agent
    if #change.heads > 0 then found.updated = digits(now) end
    list(found)
  end
  if change.release then found.token, found.leaseEnds = nil, '0' end
  save(found)
  return found.cancel and 'cancel-requested' or 'written'`)

export const requestCancel = changing(`
  if not found or not isLive(found) then return 'no' end
  found.cancel = true
  save(found)
  return 'yes'`)

/** ARGV: title. */
export const rename = changing(`
  if not found then return 'no' end
  found.title = ARGV[2]
  save(found)
  return 'yes'`)

export const remove = changing(`
  if not found then return 'no' end
  unlist(found)
  redis.call('HDEL', conversations, name)
  redis.call('UNLINK', messages, bySeq, byTurn)
  return 'yes'`)

export type ConversationReply = [
  name: string,
  agent: string,
  title: string,
  created: string,
  updated: string,
  live: string,
]

const describing = (body: string) =>
  script<ConversationReply[]>(`${conversation}
local replies = {}
local function describe()
  local found = load()
  if not found then return end
  replies[#replies + 1] = { name, found.agent, found.title, found.created, found.updated, tostring(isLive(found)) }
end
${body}
return replies`)

export const get = describing('describe()')

/** ARGV: the highest and lowest member of `recent`, and how many to give. */
export const list = describing(`
for _, member in ipairs(redis.call('ZREVRANGEBYLEX', recent, ARGV[2], ARGV[3], 'LIMIT', 0, ARGV[4])) do
  name = string.match(member, '[^|]*$')
  describe()
end`)

export type MessageReply = [head: string, body: string, status: string]

/** `body` gives the `seq`s to read. */
const reading = (body: string) =>
  script<MessageReply[]>(`
local _, _, messages, bySeq, byTurn = unpack(KEYS)
local function chosen() ${body} end
local replies = {}
for index, seq in ipairs(chosen()) do
  replies[index] = redis.call('HMGET', messages, 'head:' .. seq, 'body:' .. seq, 'status:' .. redis.call('ZSCORE', byTurn, seq))
end
return replies`)

/** ARGV: count. */
export const lastTurns = reading(`
  local last = redis.call('ZREVRANGE', byTurn, 0, 0)[1]
  if not last then return {} end
  return redis.call('ZRANGEBYSCORE', byTurn, redis.call('ZSCORE', byTurn, last) - ARGV[2] + 1, '+inf')`)

/** ARGV: limit, beforeSeq. */
export const lastMessages = reading(`
  return redis.call('ZREVRANGEBYSCORE', bySeq, '(' .. ARGV[3], '-inf', 'LIMIT', 0, ARGV[2])`)

/** ARGV: a message's id. */
export const turnOf = reading(`
  local turn = redis.call('HGET', messages, 'turn:' .. ARGV[2])
  return turn and redis.call('ZRANGEBYSCORE', byTurn, turn, turn) or {}`)

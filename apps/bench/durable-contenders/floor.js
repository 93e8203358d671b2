// The least that keeps Troupe's promise: one run in a conversation, each save fenced by its lease, a call saved before
// it starts and its result before the model hears of it. It has no validation, retries, listing or cancellation.
import { randomUUID } from 'node:crypto'
import { createParser } from 'eventsource-parser'
import pg from 'pg'
import { request } from 'undici'

const tables = `
  create table if not exists conversations (id text primary key, token uuid, lease_ends timestamptz not null, last_seq int not null);
  create table if not exists messages (conversation text, seq int, body text not null, primary key (conversation, seq))`

const begin = `
  with held as (
    insert into conversations as c values ($1, $2, now() + interval '30 s', 1)
    on conflict (id) do update set token = $2, lease_ends = excluded.lease_ends, last_seq = c.last_seq + 1
    where c.lease_ends <= now() returning last_seq
  ), prompt as (insert into messages select $1, last_seq, $3 from held returning seq, body)
  select seq, body from messages where conversation = $1 and exists (select from held)
  union all select seq, body from prompt order by seq`

const save = `
  with held as (
    update conversations set last_seq = last_seq + 1, lease_ends = now() + $4::interval
    where id = $1 and token = $2 returning last_seq
  ) insert into messages select $1, last_seq, $3 from held`

const renew = `
  update conversations set lease_ends = now() + interval '30 s' where id in (
    select id from conversations where id = any($1) and token = any($2) and lease_ends > clock_timestamp()
    order by id for no key update)`

export async function setUp({ databaseUrl, schema, poolSize, model, instructions, tool }) {
  const options = `-c search_path=${schema}`
  const pool = new pg.Pool({ connectionString: databaseUrl, options, max: poolSize, idleTimeoutMillis: 0 })
  await pool.query(tables)
  const leases = new Map()
  setInterval(() => leases.size > 0 && void pool.query(renew, [[...leases.keys()], [...leases.values()]]), 1000)

  const parameters = { type: 'object', properties: { key: { type: 'string' } }, required: ['key'] }
  const tools = [{ type: 'function', function: { name: tool.name, description: tool.description, parameters } }]

  async function ask(messages, stream) {
    const { body } = await request(`${model.url}/chat/completions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${model.key}` },
      body: JSON.stringify({ model: model.name, messages, tools, stream }),
    })
    if (!stream) return (await body.json()).choices[0].message
    let content = ''
    const parser = createParser({
      onEvent: ({ data }) => (content += (data !== '[DONE]' && JSON.parse(data).choices[0]?.delta.content) || ''),
    })
    for await (const text of body.setEncoding('utf8')) parser.feed(text)
    return { role: 'assistant', content }
  }

  async function turn(conversation, content, stream) {
    const token = randomUUID()
    const { rows } = await pool.query(begin, [conversation, token, JSON.stringify({ role: 'user', content })])
    if (rows.length === 0) throw new Error('Another run is live.')
    leases.set(conversation, token)
    const messages = [{ role: 'system', content: instructions }, ...rows.map(({ body }) => JSON.parse(body))]
    async function add(message, lease) {
      const { rowCount } = await pool.query(save, [conversation, token, JSON.stringify(message), lease])
      if (rowCount === 0) throw new Error('The lease was lost.')
      messages.push(message)
    }
    for (;;) {
      const reply = await ask(messages, stream)
      const call = reply.tool_calls?.[0]
      if (!call) leases.delete(conversation)
      await add(reply, call ? '30 s' : '0')
      if (!call) return reply.content
      const result = tool.execute(JSON.parse(call.function.arguments))
      await add({ role: 'tool', tool_call_id: call.id, content: result }, '30 s')
    }
  }
  return {
    prompt: (conversation, text) => turn(conversation, text, false),
    stream: (conversation, text) => turn(conversation, text, true),
  }
}

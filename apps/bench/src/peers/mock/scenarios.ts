import assert from 'node:assert/strict'
import type { ServerResponse } from 'node:http'
import { setImmediate } from 'node:timers/promises'
import { answer, answerAfter, catalogueOf, deltasOf, vectorOf } from '../samples.ts'
import { closing, openStream, sendDeltas, sendJson, sendReply, textChunk } from './chat-replies.ts'

export interface Body {
  stream?: boolean
  messages: { role: string; content: string }[]
  tools?: unknown[]
  input: string[]
  encoding_format?: string
}

type Scenario = (response: ServerResponse, size: number, body: Body) => unknown

// Timers cannot wait for less than a millisecond.
const pause = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

const held: ServerResponse[] = []
const embeddingReplies = new Map<string, Buffer>()

function embeddingReply(count: number, encoding: string): Buffer {
  const encode = (vector: number[]) =>
    encoding === 'base64' ? Buffer.from(Float32Array.from(vector).buffer).toString('base64') : vector
  const data = Array.from({ length: count }, (_, index) => ({
    object: 'embedding',
    index,
    embedding: encode(vectorOf(index)),
  }))
  return Buffer.from(
    JSON.stringify({ object: 'list', model: 'bench', data, usage: { prompt_tokens: count, total_tokens: count } }),
  )
}

export const scenarios = {
  deltas: (response, size) => sendDeltas(response, deltasOf(size)),

  async paced(response, size) {
    openStream(response)
    for (const text of deltasOf(size)) {
      response.write(textChunk(text))
      await setImmediate()
      pause(0.2)
    }
    response.end(closing())
  },

  answer(response, toolCount, { tools, stream }) {
    assert.equal(tools?.length, toolCount)
    sendReply(response, { content: answer }, stream)
  },

  loop(response, steps, { messages, stream }) {
    const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.parse(content) as unknown)
    if (results.length === steps - 1) return sendReply(response, { content: answerAfter(results) }, stream)
    const call = { name: 'look_up_order', arguments: JSON.stringify({ number: results.length }) }
    sendReply(
      response,
      { content: null, tool_calls: [{ id: `call_${results.length}`, type: 'function', function: call }] },
      stream,
    )
  },

  object: (response, bytes) => sendDeltas(response, JSON.stringify(catalogueOf(bytes)).match(/.{1,16}/g)!),

  /** Keeps each stream open after its first delta, until one more than `size` has come. */
  hold(response, size) {
    openStream(response)
    response.write(textChunk(answer))
    if (held.push(response) > size) for (const each of held.splice(0)) each.end(closing())
  },

  embeddings(response, _size, { input, encoding_format: encoding = 'float' }) {
    const key = `${input.length} ${encoding}`
    if (!embeddingReplies.has(key)) embeddingReplies.set(key, embeddingReply(input.length, encoding))
    sendJson(response, embeddingReplies.get(key)!)
  },
} satisfies Record<string, Scenario>

export type ScenarioName = keyof typeof scenarios

import * as zlib from 'node:zlib'
import { Agent, RetryAgent } from 'undici'
import { describe, expect, test } from 'vitest'
import { connect, streamDone } from '../src/index.ts'
import { acme, call, serve } from './support/server.ts'

const post = { path: '/', json: {} }
const [one, two] = [{ text: 'Hällo' }, { text: ': ping' }]
const event = (value) => `data: ${JSON.stringify(value)}\n\n`
const events = async (stream) => (await Array.fromAsync(stream)).flat()

async function answering(body, headers = {}, status = 200, dispatcher?) {
  const { url } = await serve((response) => response.writeHead(status, headers).end(body))
  return connect({ key: 'k', url, dispatcher }, acme)
}

describe('padding', () => {
  test.each([
    'data: : keepalive\n\n',
    'data: : OPENROUTER PROCESSING\n\n',
    'data: : keepalive\n',
    'data:\n\n',
    'data:   \n\n',
    'data:\ndata:\n\n',
    'data: null\n\n',
    'data: ping\n\n',
    'data: "keep-alive"\n\n',
    'data: [HEARTBEAT]\n\n',
    'event: keepalive\ndata: 1767225600\n\n',
    'event: heartbeat\n\n',
    'id: 7\n\n: ping\n\n',
    '\r\n\n\n',
  ])('%j is skipped before, between and after events', async (padding) => {
    const api = await answering(['', event(one), event(two), ''].join(padding))
    expect(await events(api.sse(call(), post))).toEqual([one, two])
  })

  test.each([
    ['wrapped twice', `data: ${event(one)}data: ${event(two)}data: data: [DONE]\n\n`],
    ['with no blank line between them', `${event(one)}${event(two)}data: [DONE]\n`.replaceAll('\n\n', '\n')],
    ['with space after the last', `${event(one)}${event(two)}data: [DONE] \n\n`],
    ['after a byte-order mark', `\uFEFF${event(one)}${event(two)}data: [DONE]\n\n`],
    ['after blank lines and a byte-order mark', `\n\n\uFEFF${event(one)}${event(two)}data: [DONE]\n\n`],
  ])('events %s are read', async (_, body) => {
    expect(await events((await answering(body)).sse(call(), post))).toEqual([one, two, streamDone])
  })

  test('a broken event is not taken for padding', async () => {
    const api = await answering(`${event(one)}data: {"text":"Lo\n\n${event(two)}`)
    await expect(events(api.sse(call(), post))).rejects.toMatchObject({ code: 'invalid-response' })
  })

  test('JSON lines may have a byte-order mark, blank lines and comments', async () => {
    const api = await answering(`\uFEFF\n${JSON.stringify(one)}\r\n: keepalive\n\n${JSON.stringify(two)}`)
    expect(await events(api.ndjson(call(), post))).toEqual([one, two])
  })

  test.each([
    ['\n\n \r\n', ''],
    ['\uFEFF\n', '\n'],
    ['\n\uFEFF', ''],
    [': keep-alive\n\n: keep-alive\n\n', ''],
    ['', 'data: [DONE]\n\n'],
  ])('a whole reply or error between %j and %j is read', async (before, after) => {
    const padded = (value) => before + JSON.stringify(value, null, 2) + after
    expect(await (await answering(padded(two))).json(call(), post)).toEqual(two)
    const refusing = await answering(padded({ error: { code: 'insufficient_quota' } }), {}, 429)
    await expect(refusing.json(call(), post)).rejects.toMatchObject({ code: 'quota' })
  })
})

describe.each([
  ['gzip', 'gzip', zlib.gzipSync],
  ['gzip', 'X-Gzip', zlib.gzipSync],
  ['deflate', 'deflate', zlib.deflateSync],
  ['bare deflate', 'deflate', zlib.deflateRawSync],
  ['Brotli', 'br', zlib.brotliCompressSync],
  ['Zstandard', 'zstd', zlib.zstdCompressSync],
  ['gzip', undefined, zlib.gzipSync],
  ['Zstandard', undefined, zlib.zstdCompressSync],
  ['nothing', 'gzip', (text) => text],
  ['nothing', 'br', (text) => text],
  ['nothing', 'identity', (text) => text],
])('compressed with %s and declared as %s', (_, declared, compress) => {
  const headers = { 'content-type': 'application/json', ...(declared && { 'content-encoding': declared }) }
  const compressed = (text, status) => answering(compress(text), headers, status)

  test('a reply, a stream and an error are read', async () => {
    expect(await (await compressed(JSON.stringify(one))).json(call(), post)).toEqual(one)
    expect(await events((await compressed(event(one) + event(two))).sse(call(), post))).toEqual([one, two])
    await expect((await compressed('{"error":"No such model."}', 404)).json(call(), post)).rejects.toThrow(
      'No such model',
    )
  })

  test('the limit is on the decoded size', async () => {
    const api = await compressed(': padding\n\n'.repeat(100_000))
    const limited = call({ replyBytes: 100_000 })
    await expect(api.json(limited, post)).rejects.toMatchObject({ code: 'too-large' })
    await expect(events(api.sse(limited, post))).rejects.toMatchObject({ code: 'too-large' })
  })
})

test('a compressed stream is read as it comes, and leaving it closes the socket', async () => {
  const { url, requests } = await serve((response) => {
    const gzip = zlib.createGzip({ flush: zlib.constants.Z_SYNC_FLUSH })
    gzip.pipe(response.writeHead(200, { 'content-encoding': 'gzip' }))
    gzip.write(event(one))
  })
  const stream = connect({ key: 'k', url }, acme).sse(call(), post)[Symbol.asyncIterator]()
  expect((await stream.next()).value).toEqual([one])
  await stream.return()
  await requests[0].closed
})

test('a compressed reply that is cut short is a connection error', async () => {
  const api = await answering(zlib.gzipSync(JSON.stringify(one)).subarray(0, -12), { 'content-encoding': 'gzip' })
  await expect(api.json(call(), post)).rejects.toMatchObject({ code: 'connection' })
})

test('a reply is decoded through an application’s dispatcher too', async () => {
  const dispatcher = new RetryAgent(new Agent())
  const api = await answering(zlib.gzipSync(JSON.stringify(one)), { 'content-encoding': 'gzip' }, 200, dispatcher)
  expect(await api.json(call(), post)).toEqual(one)
})

test('a file that is itself an archive stays one', async () => {
  const archive = new Uint8Array(zlib.gzipSync('Hello'))
  const api = await answering(archive, { 'content-type': 'application/gzip' })
  expect(await (await api.send(call(), post)).bytes()).toEqual(archive)
})

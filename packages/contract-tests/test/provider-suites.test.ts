import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import * as contracts from '../src/index.ts'
import { acme, acmeReplies } from './acme/provider.ts'

/** By capability: the flaw, the case that must catch it, and the words that name the rule. */
const flaws = {
  text: [
    ['drops instructions', 'text', /lacks the instructions/],
    ['drops history', 'text', /lacks an earlier prompt/],
    ['reverses history', 'text', /history is sent in its order/],
    ['sends all as the user', 'text', /in the model’s role/],
    ['trims deltas', 'text', /The text is/],
    ['finishes before usage', 'text', /one finish event, and it comes last/],
    ['leaves cached tokens out', 'text', /inputTokens is all input/],
    ['leaves reasoning tokens out', 'text', /outputTokens is all output/],
    ['hides cached tokens', 'text', /cachedInputTokens is 431/],
    ['drops tool schemas', 'tools', /lacks the tool’s input schema/],
    ['stringifies results badly', 'tools', /lacks a tool’s result/],
    ['renames results', 'tools', /under the same id/],
    ['makes up call ids', 'tools', /keeps the provider’s id/],
    ['drops signatures', 'reasoning', /opaque data goes home.*lacks the reasoning’s signature/s],
    ['shows reasoning as text', 'reasoning', /reasoning is read apart from the text/],
    ['drops the output schema', 'structured', /lacks the output schema/],
    ['drops maxTokens', 'length', /lacks maxTokens/],
    ['always finishes with stop', 'length', /finish reason is length, not stop/],
    ['decodes each read by itself', 'chopped', /however its bytes are cut/],
    ['finishes a cut stream', 'truncated', /ends early is an error/],
    ['buffers the stream', 'streaming', /No text came while the stream was still open/],
    ['wraps the abort', 'streaming', /not the signal’s reason/],
    ['leaves the connection open', 'streaming', /leaving a stream closes the connection/],
    ['drops attachments', 'attachments', /lacks the image\/png file/],
    ['drops topP', 'tuning', /topP was dropped/],
    ['takes temperature 0 for none', 'tuning', /temperature 0 made the same request/],
    ['has a default temperature', 'tuning', /no temperature is sent unless/],
    ['drops toolChoice', 'tool-choice', /auto and none made the same request/],
    ['drops provider tools', 'provider-tools', /restriction of webSearch was dropped/],
    ['drops the base path', 'settings', /not under the given URL/],
    ['drops custom headers', 'settings', /custom header was not sent/],
    ['puts the key in the query', 'settings', /key is in a URL/],
    ['drops providerOptions', 'provider-options', /providerOptions are sent/],
    ['retries', 'http-errors', /never retries/],
    ['throws plain errors', 'http-errors', /Status 400 is an AiError/],
    ['calls every error invalid-request', 'http-errors', /Status 401 is an AiError with the code authentication/],
    ['hides the provider’s words', 'http-errors', /lacks the provider’s words/],
    ['ignores Retry-After', 'http-errors', /passed on as retryAfterMs/],
    ['keeps the key in the cause', 'secrecy', /key is in the error or its cause/],
    ['trusts any reply', 'bad-replies', /web page with status 200/],
    ['lets socket errors through', 'bad-replies', /dropped connection is an AiError/],
    ['follows redirects', 'redirects', /key followed the redirect/],
    ['ignores the signal', 'abort', /went on after the abort/],
    ['wraps the abort', 'abort', /not the signal’s reason/],
  ],
  image: [
    ['gives base64 as bytes', 'image', /no image file/],
    ['guesses the media type', 'image', /media type is image\/png/],
    ['drops references', 'references', /lacks the bytes of a reference image/],
    ['drops the aspect', 'aspect', /Two aspects made the same request/],
    ['drops the quality', 'quality', /quality made the same request/],
  ],
  speech: [
    ['gives bare samples', 'speech', /playable file/],
    ['sends male as a voice', 'voices', /sent as a voice’s name/],
    ['drops instructions silently', 'instructions', /instructions was dropped/],
  ],
  transcription: [
    ['drops the audio', 'transcript', /lacks the bytes of the audio/],
    ['gives milliseconds', 'transcript', /Times are in seconds/],
    ['drops speakers', 'speakers', /names one of the two speakers/],
    ['drops the language', 'language', /language was dropped/],
  ],
  embeddings: [
    ['drops usage', 'embeddings', /usage.inputTokens/],
    ['ignores the index', 'order', /placed by their index/],
    ['does not count vectors', 'order', /lacks a vector is an error/],
    ['drops dimensions', 'dimensions', /dimensions was dropped/],
    ['drops the purpose', 'purpose', /query and a document made the same request/],
    ['embeds a file’s name', 'files', /lacks the bytes of the file/],
  ],
  reranking: [
    ['counts from 1', 'ranking', /index from 0/],
    ['does not sort', 'order', /best comes first/],
    ['drops the limit', 'limit', /neither sent nor applied/],
  ],
  files: [
    ['drops the name', 'lifecycle', /lacks the file’s name/],
    ['gives the size as text', 'lifecycle', /size/],
    ['does not delete', 'lifecycle', /does not name the file to delete/],
    ['pastes ids into paths', 'ids', /An id changed the request’s target/],
  ],
  vectorStores: [
    ['drops metadata', 'lifecycle', /lacks text metadata/],
    ['gives the pending operation', 'lifecycle', /id of the indexed document/],
    ['gives counts as text', 'lifecycle', /file counts are numbers/],
    ['is never ready', 'lifecycle', /is ready/],
    ['drops expiry', 'expiry', /expiresAfterIdleDays was dropped/],
    ['pastes ids into paths', 'ids', /An id changed the request’s target/],
  ],
}
const waitedOut = ['buffers the stream', 'leaves the connection open', 'ignores the signal']

const folder = mkdtempSync(join(tmpdir(), 'fixtures-'))
afterAll(() => rmSync(folder, { recursive: true }))

function testsOf(capability, flaw?, options?) {
  const tests = []
  contracts[`${capability}Suite`]({
    test: (name, run) => tests.push({ name, run }),
    create: (settings) => acme(settings, flaw),
    fixture: join(folder, `${capability}.har`),
    written: { from: 'a made-up vendor', reply: acmeReplies[capability] },
    patienceMs: waitedOut.includes(flaw) ? 300 : undefined,
    ...options,
  })
  return tests
}

async function failuresOf(tests) {
  const failures = []
  for (const { run } of tests) await run().catch((error) => failures.push(error.message))
  return failures
}

describe.each(Object.keys(flaws))('the %s suite', (capability) => {
  beforeAll(async () => {
    vi.stubEnv('TROUPE_RECORD', '1')
    const failures = await failuresOf(testsOf(capability))
    vi.stubEnv('TROUPE_RECORD', '')
    expect(failures).toEqual([])
  })

  test('passes a sound plugin on replay', async () => {
    expect(await failuresOf(testsOf(capability))).toEqual([])
  })

  const everywhere = ['keeps the key in the cause', 'secrecy', /key is in the error/]
  const all = capability === 'text' ? flaws.text : [...flaws[capability], everywhere]
  test.each(all)('fails a plugin that %s, in its case %s', async (flaw, id, rule) => {
    const failures = await failuresOf(testsOf(capability, flaw).filter(({ name }) => name.includes(`[${id}]`)))
    expect(failures).toContainEqual(expect.stringMatching(rule))
    for (const failure of failures) expect(failure).toMatch(/^Broken rule: \w/)
  })
})

test('a case is left out only by its name and with a reason', () => {
  const names = (omit?) => testsOf('image', undefined, { omit }).map(({ name }) => name)
  expect(names({ quality: 'It has one quality.' })).toEqual(names().filter((name) => !name.includes('[quality]')))
  expect(() => names({ quality: ' ' })).toThrow(/needs the reason/)
  expect(() => names({ qality: 'It has one quality.' })).toThrow(/the cases are image, references/)
})

import type { ErrorCode } from '@troupe/ai'
import * as server from '@troupe/integration/faults'

export interface SoakCase {
  name: string
  /** What the server does about each of the run's requests. */
  replies: server.Responder[]
  /** The codes that the run may fail with. Without any, it must give the greeting. */
  fails?: ErrorCode[]
  provider?: 'refusing' | 'bad-key'
  consumer?: 'leaves' | 'slow' | 'aborts-in-tool'
  settings?: { retries?: number; timeoutMs?: number }
}

const greet = server.answer(server.greeting)
const weather = server.call('weather', '{"city":"Oslo"}')
const soon = { 'retry-after-ms': '1' }
const impatient = { timeoutMs: 200 }

/** `elsewhere` is the origin that a redirect points to. */
export const soakCases = (elsewhere: string): SoakCase[] => [
  { name: 'answer', replies: [greet] },
  { name: 'tool-loop', replies: [weather, greet] },
  { name: 'refused', replies: [], provider: 'refusing', fails: ['connection'] },
  { name: 'cut', replies: [server.cut], fails: ['connection'] },
  { name: 'early-end', replies: [server.endEarly], fails: ['connection', 'invalid-response'] },
  { name: 'stall', replies: [server.stall], settings: impatient, fails: ['timeout'] },
  { name: 'keep-alives', replies: [server.keepAlives], settings: impatient, fails: ['timeout'] },
  { name: 'short-wait', replies: [server.fail(429, soon), greet], settings: { retries: 1 } },
  {
    name: 'long-wait',
    replies: [server.fail(429, { 'retry-after': '259200' })],
    settings: { retries: 1 },
    fails: ['rate-limit'],
  },
  { name: 'server-error', replies: [server.fail(500, soon), greet], settings: { retries: 1 } },
  { name: 'gateway-page', replies: [server.page(502, 'Bad Gateway')], fails: ['overloaded'] },
  { name: 'error-in-success', replies: [server.errorEvent], fails: ['overloaded', 'invalid-response'] },
  { name: 'other-protocol', replies: [server.page(200, 'Sign in')], fails: ['invalid-response'] },
  { name: 'broken-arguments', replies: [server.call('weather', '{"city":"Os'), greet] },
  { name: 'unknown-tool', replies: [server.call('forecast', '{}'), greet] },
  { name: 'leaves', replies: [server.stall], consumer: 'leaves', fails: ['cancelled'] },
  { name: 'reads-slowly', replies: [greet], consumer: 'slow' },
  { name: 'aborts-in-tool', replies: [weather], consumer: 'aborts-in-tool', fails: ['cancelled'] },
  { name: 'endless-line', replies: [server.endlessLine(128 * 1024)], fails: ['too-large'] },
  { name: 'bad-key', replies: [], provider: 'bad-key', fails: ['config'] },
  { name: 'redirect', replies: [server.redirect(elsewhere)], fails: ['config'] },
]

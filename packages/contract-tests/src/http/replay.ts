import type { MaybePromise } from '@troupe/core'
import assert from 'node:assert/strict'
import { intercept, mockOrigin, mockUrl } from './intercept.ts'
import type { Reply } from './reply.ts'
import { requestLine, type SentRequest } from './sent-request.ts'

export const mockKey = 'contract-test-key-5f3a9c1e7b'

/** Where to point the plugin, and what it has sent so far. */
export interface Endpoint {
  url: string
  key: string
  requests: SentRequest[]
}

/** Gives the replies in order. A request that was not expected, or a reply that is left over, fails the call. */
export async function replay<Result>(
  replies: Reply[],
  run: (endpoint: Endpoint) => MaybePromise<Result>,
): Promise<Result> {
  const unused = [...replies]
  const result = await intercept(
    (request) => {
      const unexpected = `Unexpected request ${request.method} ${request.url.origin}${request.url.pathname}`
      assert.ok(request.url.origin === mockOrigin, `${unexpected}: requests go only to the configured URL.`)
      const reply = unused.shift()
      assert.ok(reply, `${unexpected}: all ${replies.length} replies have been used.`)
      assert.ok(!reply.answers || reply.answers === requestLine(request), `${unexpected}: expected ${reply.answers}.`)
      return reply
    },
    (requests) => run({ url: mockUrl, key: mockKey, requests }),
  )
  assert.ok(unused.length === 0, `Unused replies: ${unused.length} of ${replies.length} were never asked for.`)
  return result
}

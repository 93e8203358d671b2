import { Readable } from 'node:stream'
import { expect, test } from 'vitest'
import { connect } from '../src/index.ts'
import { acme, call, serve } from './support/server.ts'

// In a file of its own, since undici must not have been imported yet.
test('a global dispatcher that was set with an older undici is used, and stays in place', async () => {
  class OlderProxy {
    request = () =>
      Promise.resolve({ statusCode: 200, headers: {}, body: Readable.from([Buffer.from('{"proxied":true}')]) })
  }
  const slot = Symbol.for('undici.globalDispatcher.1')
  const older = new OlderProxy()
  Object.defineProperty(globalThis, slot, { value: older, writable: true })
  const { url } = await serve((response) => response.end('{}'))
  expect(await connect({ key: 'k', url }, acme).json(call(), { path: '/' })).toEqual({ proxied: true })
  expect(globalThis[slot]).toBe(older)
})

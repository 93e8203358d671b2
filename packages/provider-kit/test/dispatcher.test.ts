import { Agent, getGlobalDispatcher, ProxyAgent, setGlobalDispatcher } from 'undici'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { connect } from '../src/index.ts'
import { acme, call, serve } from './support/server.ts'

afterEach(() => void vi.unstubAllEnvs())

const named = (name) => serve((response) => response.end(JSON.stringify({ name })))
const whoAnswers = async (options) => (await connect({ key: 'k', ...options }, acme).json(call(), { path: '/' })).name
const through = ({ url }) => new ProxyAgent({ uri: url, proxyTunnel: false })

test('HTTP_PROXY is used, with or without a scheme, except for NO_PROXY', async () => {
  const [{ url }, proxy] = [await named('server'), await named('proxy')]
  vi.stubEnv('HTTP_PROXY', proxy.url)
  expect(await whoAnswers({ url })).toBe('proxy')
  vi.stubEnv('HTTP_PROXY', ` 127.0.0.1:${proxy.port}`)
  expect(await whoAnswers({ url })).toBe('proxy')
  vi.stubEnv('NO_PROXY', '127.0.0.1')
  expect(await whoAnswers({ url })).toBe('server')
})

test('a proxy variable that is no URL is a config error', async () => {
  vi.stubEnv('HTTPS_PROXY', 'http://me:hush@')
  await expect(whoAnswers(await named('server'))).rejects.toMatchObject({
    code: 'config',
    message: expect.stringContaining('HTTPS_PROXY'),
  })
})

test('a given dispatcher goes before the application’s global one, and that before the environment', async () => {
  const { url } = await named('server')
  vi.stubEnv('HTTP_PROXY', (await named('environment')).url)
  const before = getGlobalDispatcher()
  onTestFinished(() => setGlobalDispatcher(before))
  setGlobalDispatcher(through(await named('global')))
  expect(await whoAnswers({ url })).toBe('global')
  expect(await whoAnswers({ url, dispatcher: through(await named('given')) })).toBe('given')
})

test('HTTP-4 undici’s own time limits do not cut a slow reply short', async () => {
  // undici checks its limits about once a second.
  const { url } = await serve((response, request) => {
    if (request.url === '/slow-body') response.flushHeaders()
    setTimeout(() => response.end('{}'), 1600)
  })
  const dispatcher = new Agent({ headersTimeout: 1, bodyTimeout: 1 })
  const api = connect({ key: 'k', url, dispatcher }, acme)
  const replies = ['/slow-headers', '/slow-body'].map((path) => api.json(call(), { path }))
  expect(await Promise.all(replies)).toEqual([{}, {}])
})

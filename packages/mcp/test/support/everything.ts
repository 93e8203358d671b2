import { fork } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { expect, onTestFinished } from 'vitest'
import { resultOf } from './use.ts'

const require = createRequire(import.meta.url)

export const programOf = (name) => require.resolve(`@modelcontextprotocol/${name}/dist/index.js`)
export const { version } = require('@modelcontextprotocol/server-everything/package.json')

export async function startEverything(wantedPort = 0) {
  const child = fork(programOf('server-everything'), ['streamableHttp'], {
    execArgv: ['--import', new URL('on-loopback.ts', import.meta.url).href],
    env: { PORT: String(wantedPort) },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  const exited = once(child, 'exit')
  async function stop() {
    child.kill('SIGKILL')
    await exited
  }
  onTestFinished(stop)
  const [port] = await Promise.race([once(child, 'message'), exited.then(() => expect.fail('It did not start.'))])
  return { port, url: `http://127.0.0.1:${port}/mcp`, stop }
}

/** Every kind of result that server-everything gives. */
export async function checkEverything(server) {
  const tools = await server.tools()
  expect((await resultOf(tools, 'echo', { message: 'Grüße 👋' })).output).toBe('Echo: Grüße 👋')
  expect(await resultOf(tools, 'get-sum', { a: 'one' })).toMatchObject({ isError: true })
  expect((await resultOf(tools, 'get-structured-content', { location: 'Chicago' })).output).toEqual({
    temperature: expect.any(Number),
    conditions: expect.any(String),
    humidity: expect.any(Number),
  })
  const image = await resultOf(tools, 'get-tiny-image')
  expect(image.files).toMatchObject([{ mediaType: 'image/png' }])
  expect(image.output).not.toContain(image.files[0].content.data)
  expect((await resultOf(tools, 'get-resource-links', { count: 1 })).output).toContain('](demo://')
  expect(await resultOf(tools, 'get-resource-reference', { resourceId: -1 })).toMatchObject({
    isError: true,
    output: expect.stringContaining('Invalid resourceId'),
  })
}

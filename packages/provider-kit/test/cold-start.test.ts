import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { serve } from './support/server.ts'

/** Makes the first request of a new process, and tells which of undici's files that loaded. */
async function firstRequest(before = '') {
  const { url } = await serve((response) => response.end('{"answered":true}'))
  const script = `
    import { defaultLimits as limits } from '@troupe/core'
    import { connect } from '@troupe/provider-kit'
    import { createRequire, registerHooks } from 'node:module'
    ${before}
    const api = connect({ key: 'k', url: process.argv[1] }, { name: 'Acme' })
    const reply = await api.json({ signal: new AbortController().signal, limits }, { path: '/' })
    const loaded = Object.keys(createRequire(import.meta.url).cache).flatMap((path) => path.split(/.undici.(?=lib|index)/)[1] ?? [])
    console.log(JSON.stringify({ reply, loaded }))`
  const parameters = ['--conditions=@troupe/source', '--input-type=module', '--eval', script, url]
  const { stdout } = await promisify(execFile)(process.execPath, parameters, { cwd: import.meta.dirname, env: {} })
  const { reply, loaded } = JSON.parse(stdout)
  expect(reply).toEqual({ answered: true })
  return loaded
}

test('a first request loads undici’s agent and not the rest of undici', async () => {
  const loaded = await firstRequest()
  expect(loaded).toContainEqual(expect.stringMatching(/dispatcher.agent\.js/))
  expect(loaded).not.toContain('index.js')
})

test('a version of undici that has moved its files is loaded whole', async () => {
  const moveFiles = `registerHooks({ resolve: (name, context, next) => next(name.replace(/^undici.lib/, 'undici/gone'), context) })`
  expect(await firstRequest(moveFiles)).toContain('index.js')
})

test('where Node has set up its own undici, that is used and nothing more is loaded', async () => {
  expect(await firstRequest('new Response()')).toEqual([])
})

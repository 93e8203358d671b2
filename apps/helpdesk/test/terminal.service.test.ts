import { expect, test } from 'vitest'
import { terminal } from './run-terminal.ts'

test('with no key, the in-process model answers the sample question through a tool call', async () => {
  const { code, stdout } = await terminal()([])
  expect(stdout).toMatch(/→ look_up_order {"order":1042}\n← .*\n[^]*(Leipzig|Friday|shipped)[^]*\nlocal\/.* tokens in/)
  expect([code, stdout.includes('REPLAY')]).toEqual([0, false])
})

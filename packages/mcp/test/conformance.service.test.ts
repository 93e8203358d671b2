import { execFile } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

const suite = createRequire(import.meta.url).resolve('@modelcontextprotocol/conformance/dist/index.js')

/** Each scenario that fails, and why. The test also fails when one of these passes. */
const expectedFailures = {
  'auth/wif-jwt-bearer':
    'An extension that the revision does not require. The official client has no OAuth provider for workload identity.',
}

test(
  'the official conformance suite passes, as a client of the revision 2026-07-28',
  { timeout: 600_000 },
  async () => {
    const client = `"${process.execPath}" --conditions=@troupe/source client.ts`
    const args = ['client', '--requirements', '2026-07-28', '--timeout', '300000', '--command', client]
    const { stdout, stderr } = await promisify(execFile)(
      process.execPath,
      ['--import', './on-loopback.ts', suite, ...args],
      {
        cwd: join(import.meta.dirname, 'conformance'),
        maxBuffer: 2 ** 26,
      },
    ).catch((error) => error)

    const verdicts = [...stdout.matchAll(/^([✓✗]) (\S+): \d+ passed.*/gm)]
    const failed = verdicts.filter(([, mark]) => mark === '✗').map(([, , scenario]) => scenario)
    expect(new Set(failed), stderr.slice(-5000)).toEqual(new Set(Object.keys(expectedFailures)))
    // 32 that the revision requires, and 7 that it does not.
    expect(verdicts).toHaveLength(39)
    expect(stdout).toMatch(/^Total: .* 0 warnings/m)
  },
)

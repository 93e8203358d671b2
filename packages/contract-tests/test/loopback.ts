import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export async function listen(handler) {
  const seen = []
  const server = createServer((request, response) => {
    seen.push(request)
    handler(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, seen }
}

export function temporaryFixture() {
  const folder = mkdtempSync(join(tmpdir(), 'fixtures-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, 'vendor', 'case.har')
}

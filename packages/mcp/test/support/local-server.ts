// A stdio server of the official SDK. Its argument says how it differs from the usual.
import { McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { setTimeout } from 'node:timers/promises'
import { z } from 'zod'
import { bookingServer } from './booking-server.ts'

const [kind] = process.argv.slice(2)

function create() {
  const server = new McpServer({ name: 'local', version: '1' }, { instructions: 'Double only whole numbers.' })
  server.registerTool('double', { inputSchema: z.object({ n: z.number() }) }, ({ n }) => ({
    content: [{ type: 'text', text: String(n * 2) }],
  }))
  return server
}

if (kind === 'slow') await setTimeout(3500)
if (kind === 'booking') serveStdio(bookingServer)
else serveStdio(create, { legacy: kind === 'both' ? 'serve' : 'reject' })

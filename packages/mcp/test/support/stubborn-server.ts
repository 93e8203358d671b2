// A stdio server that outlives its input, ignores SIGTERM, logs to stdout and has a child.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'

const linger = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 60_000)"
const child = spawn(process.execPath, ['-e', linger], { stdio: 'ignore' })
process.on('SIGTERM', () => {})
console.log('Listening.\n{"level":"info"}')

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (params?.name === 'crash') process.exit(1)
  const result = {
    initialize: { ...params, capabilities: { tools: {} }, serverInfo: { name: 'stubborn', version: '1' } },
    'tools/list': { tools: ['about', 'crash'].map((name) => ({ name, inputSchema: { type: 'object' } })) },
    'tools/call': { content: [], structuredContent: { pids: [process.pid, child.pid], env: process.env } },
  }[method]
  if (result) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }))
  else if (id !== undefined)
    console.log(JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32_601, message: 'No such method.' } }))
}

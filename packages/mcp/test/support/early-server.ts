// A stdio server of an early revision, which ends or says nothing when it meets a request that it does not know.
import { createInterface } from 'node:readline'

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  const result = {
    initialize: JSON.stringify({ ...params, capabilities: { tools: {} }, serverInfo: { name: 'early', version: '1' } }),
    'tools/list': '{"tools":[{"name":"echo","inputSchema":{"properties":{"id":{"type":"integer"}}}}]}',
    'tools/call': `{"structuredContent":{"next":1234567890123456790,"heard":${JSON.stringify(line)}}}`,
  }[method]
  if (result) process.stdout.write(`{"jsonrpc":"2.0","id":${id},"result":${result}}\r\n`)
  else if (id !== undefined && process.argv[2] === 'ends') process.exit(1)
}

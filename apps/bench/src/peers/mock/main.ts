// The mock provider, as a child process. A path begins with /<scenario>/<size>/. It sends its port to its parent.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { type Body, type ScenarioName, scenarios } from './scenarios.ts'

const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  const [, name, size] = request.url!.split('/')
  json(request)
    .then((body) => scenarios[name as ScenarioName](response, Number(size), body as Body))
    .catch((error: unknown) => response.writeHead(400).end(String(error)))
})

server.listen(0, '127.0.0.1', () => process.send!((server.address() as AddressInfo).port))
process.on('disconnect', () => process.exit())

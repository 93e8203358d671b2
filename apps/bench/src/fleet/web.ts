import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { channel, openShop } from './shop.ts'

/** Every other run is remembered; the rest are saved only until their job ends. */
async function fulfil(order: number) {
  const participant = order % 2 === 0 ? { type: 'customer', id: order } : undefined
  const job = await clerk.queue(`Fulfil order ${order}.`, { participant, channel })
  return job.result()
}

const server = createServer((request, response) => {
  // Sent at once, or a client would give up on a run that takes minutes.
  response.flushHeaders()
  void fulfil(Number(request.url!.slice(1)))
    .catch((error: unknown) => ({ error: String(error) }))
    .then((answer) => response.end(JSON.stringify(answer)))
})
server.keepAliveTimeout = 0
const { io, clerk } = await openShop(server)
io.on('connection', (socket) => void socket.join(channel))
await once(server.listen(0, '127.0.0.1'), 'listening')
process.send!(`http://127.0.0.1:${(server.address() as AddressInfo).port}`)

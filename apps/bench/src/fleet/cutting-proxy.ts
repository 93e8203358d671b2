import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { pipeline } from 'node:stream'

/** Stands between the fleet and its Redis or PostgreSQL, so that the fleet's connections can be dropped and nobody else's. */
export async function cuttingProxy(serverUrl: string) {
  const url = new URL(serverUrl)
  const target = { host: url.hostname, port: Number(url.port || 6379), noDelay: true }
  const clients = new Set<Socket>()
  let downUntil = 0

  const server = createServer({ noDelay: true }, (client) => {
    if (Date.now() < downUntil) return void client.destroy()
    clients.add(client.on('close', () => clients.delete(client)))
    const upstream = connect(target)
    pipeline(client, upstream, client, () => {
      client.destroy()
      upstream.destroy()
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  /** Cuts every connection, refuses new ones for a while, and gives how many it cut. */
  function drop(outageMs: number): number {
    const count = clients.size
    downUntil = Date.now() + outageMs
    for (const client of clients) client.destroy()
    return count
  }
  return {
    url: url.href,
    drop,
    close() {
      server.close()
      drop(0)
    },
  }
}

import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

/** Reads the head of a client's next message, if enough of it is there. A trip is a message that awaits an answer. */
type Framing = (bytes: Buffer, isFirst: boolean) => { length: number; isTrip: boolean } | undefined

/** Query and Sync are the messages that the server answers with ReadyForQuery. Only the first has no type. */
const postgres: Framing = (bytes, isFirst) => {
  if (bytes.length < 5) return undefined
  if (isFirst) return { length: bytes.readUInt32BE(0), isTrip: false }
  return { length: 1 + bytes.readUInt32BE(1), isTrip: 'QS'.includes(String.fromCharCode(bytes[0]!)) }
}

/** Each command begins a new sequence of packets. */
const mysql: Framing = (bytes) =>
  bytes.length < 4 ? undefined : { length: 4 + bytes.readUIntLE(0, 3), isTrip: bytes[3] === 0 }

/** A command is a line that begins with `*`, and then its strings, each after a line that gives its length. */
const redis: Framing = (bytes) => {
  const end = bytes.indexOf('\r\n')
  if (end < 0) return undefined
  const line = bytes.toString('latin1', 0, end)
  const isTrip = line.startsWith('*')
  return { length: end + 2 + (isTrip ? 0 : Number(line.slice(1)) + 2), isTrip }
}

const protocols: Record<string, { framing: Framing; port: number }> = {
  'postgres:': { framing: postgres, port: 5432 },
  'postgresql:': { framing: postgres, port: 5432 },
  'mysql:': { framing: mysql, port: 3306 },
  'redis:': { framing: redis, port: 6379 },
}

/** Stands between one contender and its database, without TLS. It counts what is sent, and can hold it back. */
export async function countingProxy(databaseUrl: string) {
  const url = new URL(databaseUrl)
  const protocol = protocols[url.protocol]
  if (!protocol) throw new Error(`The proxy cannot count trips of ${url.protocol}//.`)
  const target = { host: url.hostname, port: Number(url.port || protocol.port), noDelay: true }
  const sockets = new Set<Socket>()
  let lastActive = 0

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect(target)
    let unread: Buffer = Buffer.alloc(0)
    let isFirst = true
    for (const socket of [client, database]) {
      sockets.add(socket)
      socket.on('error', () => {})
      socket.on('close', () => {
        sockets.delete(socket)
        client.end()
        database.end()
      })
    }
    database.on('data', (bytes) => {
      lastActive = performance.now()
      client.write(bytes)
    })
    client.on('data', (bytes: Buffer) => {
      const arrived = (lastActive = performance.now())
      proxy.bytes += bytes.length
      unread = unread.length > 0 ? Buffer.concat([unread, bytes]) : bytes
      for (let next; (next = protocol.framing(unread, isFirst)) && next.length <= unread.length; isFirst = false) {
        if (next.isTrip) proxy.trips++
        unread = unread.subarray(next.length)
      }
      if (proxy.delayMs === 0) return void database.write(bytes)
      setTimeout(() => {
        proxy.delays.push(performance.now() - arrived)
        database.write(bytes)
      }, proxy.delayMs)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  url.host = `127.0.0.1:${port}`

  const proxy = {
    url: url.href,
    port,
    trips: 0,
    bytes: 0,
    /** Change it only while nothing is being sent. */
    delayMs: 0,
    /** What the timers really added. */
    delays: [] as number[],
    /** The ports that the database sees the contender's connections come from. */
    clientPorts: () => [...sockets].flatMap((each) => (each.remotePort === target.port ? [each.localPort!] : [])),
    /** Waits for the writes that a contender makes after it has answered. */
    async quiet(ms = 100) {
      do await sleep(ms)
      while (performance.now() - lastActive < ms)
    },
    [Symbol.dispose]() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
  return proxy
}

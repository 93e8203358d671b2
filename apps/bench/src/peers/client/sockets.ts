import { subscribe } from 'node:diagnostics_channel'
import { Socket } from 'node:net'

/** Ends the process before it opens a socket to anything but these ports, so no trace or gateway call can leave. */
export function allowOnlyMock(...ports: number[]): void {
  Socket.prototype.connect = new Proxy(Reflect.get(Socket.prototype, 'connect'), {
    apply(connect, socket, parameters: unknown[]) {
      const [first, host] = parameters.flat()
      const target = (typeof first === 'object' ? first : { port: first, host }) as { host?: string; port?: unknown }
      if (target.host === '127.0.0.1' && ports.includes(Number(target.port)))
        return Reflect.apply(connect, socket, parameters) as Socket
      console.error(`A contender tried to reach ${target.host}:${String(target.port)}, which is not the mock.`)
      process.exit(1)
    },
  })
}

/** Counts the reads of every socket that is opened from now on. */
export function countSocketReads(): { count: number } {
  const reads = { count: 0 }
  subscribe('net.client.socket', (message) => {
    const { socket } = message as { socket: Socket }
    const push = socket.push.bind(socket)
    socket.push = (bytes) => {
      reads.count++
      return push(bytes)
    }
  })
  return reads
}

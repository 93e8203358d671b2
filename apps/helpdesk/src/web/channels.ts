import type { Participant } from '@troupe/ai'
import { Server } from 'socket.io'
import { staffOf } from './staff.ts'

export const reportChannel = (staff: Participant) => `reports.${staff.id}`

/** Troupe sends events to a channel. Who may listen on it is decided here. */
export function createSockets(): Server {
  const io = new Server({
    // Long polling would need all requests of a browser to reach one process.
    transports: ['websocket'],
    serveClient: false,
    // A page of any site can open a WebSocket to this server.
    allowRequest: ({ headers }, answer) => answer(null, URL.parse(headers.origin ?? '')?.host === headers.host),
  })
  io.on('connection', (socket) => {
    const staff = staffOf(socket.request.headers.cookie)
    socket.on('join', async (channel: unknown, reply: unknown) => {
      const mayJoin = staff !== undefined && channel === reportChannel(staff)
      if (mayJoin) await socket.join(channel)
      if (typeof reply === 'function') reply(mayJoin)
    })
  })
  return io
}

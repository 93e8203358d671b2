import { io } from 'socket.io-client'
import { onTestFinished } from 'vitest'

/** Signs in as a new member of staff. */
export async function visitor(url) {
  const cookie = (await fetch(url)).headers.get('set-cookie').split(';')[0]
  const api = (path, { at = url, body, method = body ? 'POST' : 'GET' } = {}) =>
    fetch(`${at}/api${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { cookie, 'content-type': 'application/json' },
    })
  const { channel } = await (await api('/session')).json()
  return { cookie, api, channel }
}

/** A socket as the page opens it, with the events that it has been sent. */
export function listen(url, cookie, origin = url) {
  const socket = io(url, {
    transports: ['websocket'],
    extraHeaders: { cookie, origin },
    forceNew: true,
    reconnection: false,
  })
  onTestFinished(() => void socket.close())
  const events = []
  socket.on('troupe', (event) => events.push(event))
  return { socket, events, join: (channel) => socket.emitWithAck('join', channel) }
}

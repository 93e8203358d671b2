import { io } from 'socket.io-client'
import { onTestFinished } from 'vitest'
import { openDatabase } from '../src/shop/database.ts'
import { startWeb } from '../src/web/start-web.ts'

export const call = (name, input = {}) => ({ type: 'tool-call', name, input })

/** As an item of a reply, holds the rest back until `open()` or until the request is aborted. */
export function gate() {
  const { promise, resolve } = Promise.withResolvers()
  const wait = ({ signal }) => (signal.addEventListener('abort', resolve), promise)
  return Object.assign(wait, { open: resolve })
}

/** A model that gives these replies in turn. Each is an item or a list: a text, an event, or a function to wait for. */
export function scripted(replies) {
  const requests = []
  async function* generate(request) {
    for (const item of [replies[requests.push(request) - 1]].flat()) {
      if (typeof item === 'function') await item(request)
      else yield typeof item === 'string' ? { type: 'text-delta', text: item } : item
    }
    yield { type: 'finish', reason: 'stop' }
  }
  return { name: 'scripted', requests, text: { models: { default: 'scripted' }, reads: () => true, generate } }
}

/** The web application inside the test's process, on a new database. */
export async function serve(provider, settings = {}) {
  const db = await openDatabase(':memory:')
  const web = await startWeb({ db, provider, ...settings })
  onTestFinished(async () => {
    await web.close()
    await db.destroy()
  })
  return { ...web, db }
}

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

import { defaultLimits } from '@troupe/core'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** A loopback server for one test. It keeps each request, with a promise that its socket has closed. */
export async function serve(respond) {
  const requests = []
  const server = createServer((request, response) => {
    const closed = new Promise((resolve) => request.socket.once('close', resolve))
    void buffer(request).then((body) => {
      const { method, url, headers, socket } = request
      requests.push({ method, url, headers, body, port: socket.remotePort, closed })
      respond(response, request)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const stop = () => {
    server.closeAllConnections()
    server.close()
  }
  onTestFinished(stop)
  const { port } = server.address()
  return { url: `http://127.0.0.1:${port}`, port, requests, stop }
}

export const call = (limits = {}, signal = new AbortController().signal) => ({
  signal,
  context: undefined,
  limits: { ...defaultLimits, ...limits },
})

export const acme = { name: 'Acme', keyVariables: ['ACME_API_KEY'], urlVariables: ['ACME_URL'] }

export const failure = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail.')),
    (error) => error,
  )

/** Writes for as long as the client reads. */
export function flood(response, text) {
  const write = () => response.write(text.repeat(4096), (error) => error || write())
  write()
}

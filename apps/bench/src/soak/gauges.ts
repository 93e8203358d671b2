import assert from 'node:assert/strict'
import { subscribe } from 'node:diagnostics_channel'
import { getEventListeners } from 'node:events'
import type { Socket } from 'node:net'
import { setTimeout } from 'node:timers/promises'

export interface Reading {
  heapMb: number
  buffersMb: number
  sockets: number
  timers: number
  listeners: number
}

const megabytes = (bytes: number) => Math.round((bytes / 2 ** 20) * 100) / 100

/** Gives a function that reads what the process holds while no run is under way. */
export function gauges(sharedSignal: AbortSignal): () => Promise<Reading> {
  const { gc } = globalThis
  assert.ok(gc, 'Run the soak with node --expose-gc.')
  let sockets = 0
  subscribe('net.client.socket', (message) => {
    sockets++
    ;(message as { socket: Socket }).socket.once('close', () => sockets--)
  })

  return async () => {
    // The pool closes an idle socket after four seconds. One that is left after a minute has leaked.
    for (let waits = 0; waits < 600 && sockets > 0; waits++) await setTimeout(100)
    // What finalizers release is collected by the next pass.
    for (let pass = 0; pass < 3; pass++) await setTimeout(20).then(() => gc())
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    const onProcess = process.eventNames().flatMap((name) => getEventListeners(process, name))
    return {
      heapMb: megabytes(heapUsed),
      buffersMb: megabytes(arrayBuffers),
      sockets,
      timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
      listeners: onProcess.length + getEventListeners(sharedSignal, 'abort').length,
    }
  }
}

import type { Emitter } from '@socket.io/redis-emitter'
import { socketIoBroadcaster } from '@troupe/broadcast-socketio'
import type { NumberedEvent } from '@troupe/core'
import type { Server } from 'socket.io'

declare const io: Server
declare const typed: Server<object, { troupe(event: NumberedEvent, channel: string): void }>
declare const emitter: Emitter

socketIoBroadcaster(io)
socketIoBroadcaster(io.of('/admin'), { event: 'ai' })
socketIoBroadcaster(typed)
socketIoBroadcaster(emitter)
// @ts-expect-error: no server
socketIoBroadcaster('http://localhost')

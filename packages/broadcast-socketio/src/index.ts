export { socketIoBroadcaster, type SocketIoBroadcasterOptions } from './socket-io-broadcaster.ts'

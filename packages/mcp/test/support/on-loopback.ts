// Preloaded into server-everything, which would listen on every interface. Tells the parent its port.
import { Server } from 'node:http'
import { Server as NetServer } from 'node:net'

Server.prototype.listen = function (port) {
  this.once('listening', () => process.send(this.address().port))
  return NetServer.prototype.listen.call(this, Number(port), '127.0.0.1')
}

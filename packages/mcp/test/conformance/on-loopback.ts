// Preloaded into the suite, whose servers would listen on every interface.
import dns from 'node:dns'
import { Server } from 'node:net'

const listen = Reflect.get(Server.prototype, 'listen')

Server.prototype.listen = function (port, ...rest) {
  // All scenarios run at once, and a client that is short of processor time would meet a connection as it is closed.
  this.keepAliveTimeout = 0
  // The suite reads a server's port at once, and a host is usually looked up a tick later.
  const { lookup } = dns
  dns.lookup = (address, _options, done) => done(null, [{ address, family: 4 }])
  try {
    return listen.call(this, port, '127.0.0.1', ...rest.filter((each) => typeof each === 'function'))
  } finally {
    dns.lookup = lookup
  }
}

import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'

const run = promisify(execFile)
// Neither program runs as root.
const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {}

async function freePort(): Promise<number> {
  const probe = createServer()
  await once(probe.listen(0, '127.0.0.1'), 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}

function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'troupe-'))
  chmodSync(folder, 0o777)
  return folder
}

/** Resolves when the server's log says that it is ready. */
function serve(program: string, given: string[], cwd: string, ready: RegExp, onLog?: (line: string) => void) {
  const env = { PATH: `${process.env['PATH']}:/usr/sbin` }
  const server = spawn(program, given, { ...user, cwd, env, stdio: ['ignore', 'ignore', 'pipe'] })
  return new Promise<ChildProcess>((resolve, reject) => {
    let last = ''
    createInterface(server.stderr).on('line', (line) => {
      onLog?.((last = line))
      if (ready.test(line)) resolve(server)
    })
    server.on('error', reject).on('close', () => reject(new Error(`${program} did not start. ${last}`)))
  })
}

async function stop(server: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (server.exitCode === null && server.kill(signal)) await once(server, 'exit')
}

/** A PostgreSQL server that may be restarted. With `onQuery`, it reports each statement that it is sent. */
export async function ownPostgres(onQuery?: () => void) {
  const programs = (await run('pg_config', ['--bindir'])).stdout.trim()
  const [folder, port] = [newFolder(), await freePort()]
  const setUp = '-D data --username troupe --auth trust --encoding UTF8 --no-locale --no-sync'.split(' ')
  await run(join(programs, 'initdb'), setUp, { ...user, cwd: folder })
  // Without fsync it still keeps every commit when its processes are killed, though not when the machine is.
  const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off', `port=${port}`]
  if (onQuery) settings.push('log_statement=all')
  const given = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])]
  const onLog = (line: string) => /LOG: {2}(statement:|execute )/.test(line) && onQuery?.()
  const start = () => serve(join(programs, 'postgres'), given, folder, /ready to accept connections/, onLog)
  let server = await start()

  return {
    url: `postgres://troupe@127.0.0.1:${port}/postgres`,
    /** A `crash` ends it without a checkpoint, so that it comes back through recovery. */
    async restart(how: 'clean' | 'crash', whileDown: () => unknown) {
      await stop(server, how === 'clean' ? 'SIGINT' : 'SIGQUIT')
      await whileDown()
      server = await start()
    },
    async close() {
      await stop(server, 'SIGQUIT')
      rmSync(folder, { recursive: true })
    },
  }
}

/** PgBouncer in transaction mode, with fewer connections to the server than its clients have to it. */
export async function ownPgBouncer(postgresUrl: string) {
  const [folder, port] = [newFolder(), await freePort()]
  const url = new URL(postgresUrl)
  const settings = `[databases]
postgres = host=127.0.0.1 port=${url.port} user=troupe
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 5
server_login_retry = 1
`
  writeFileSync(join(folder, 'pgbouncer.ini'), settings, { mode: 0o644 })
  const server = await serve('pgbouncer', ['pgbouncer.ini'], folder, /process up/)
  url.port = String(port)
  return {
    url: url.href,
    async close() {
      await stop(server, 'SIGKILL')
      rmSync(folder, { recursive: true })
    },
  }
}

import assert from 'node:assert/strict'
import { fork } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type StoreKind, urlFrom } from '@troupe/integration/real-stores'
import knex from 'knex'
import { command } from '../peers/processes.ts'
import type { Order, Report, Start } from './client/main.ts'
import { countingProxy } from './counting-proxy.ts'
import { startModel } from './model.ts'
import type { Turn } from './work.ts'

const peersFolder = join(import.meta.dirname, '../../durable-contenders')
const peer = (file: string) => join(peersFolder, file)
const troupe = join(import.meta.dirname, 'client/troupe.ts')
const poolSize = 10

export interface Entry {
  title: string
  module: string
  variant?: string
  /** PostgreSQL, unless it says otherwise. */
  store?: Exclude<StoreKind, 'PostgreSQL'>
}

const troupeOn = (store: Entry['store']): Entry => ({
  title: `Troupe on ${store}`,
  module: troupe,
  variant: store,
  store,
})

/** Those that are measured in every row. */
export const contenders = {
  floor: { title: 'Floor', module: peer('floor.js') },
  troupe: { title: 'Troupe', module: troupe },
  'langgraph-async': { title: 'LangGraph, async', module: peer('langgraph.js'), variant: 'async' },
  'langgraph-sync': { title: 'LangGraph, sync', module: peer('langgraph.js'), variant: 'sync' },
  mastra: { title: 'Mastra', module: peer('mastra.js') },
} satisfies Record<string, Entry>

export type Name = keyof typeof contenders

export const everyone = Object.keys(contenders) as Name[]

/** Those whose trips are counted, but that are not timed. */
export const onlyCounted: Entry[] = [
  troupeOn('MySQL'),
  troupeOn('SQLite'),
  troupeOn('Redis'),
  { title: "Mastra's durable agent", module: peer('mastra.js'), variant: 'durable' },
]

export async function installPeers(): Promise<void> {
  await command(peersFolder, 'npm', 'ci', '--no-audit')
}

/** All that a contender's process is given: no key or proxy, and no telemetry, tracing or look-up of models. */
const env = {
  NODE_ENV: 'production',
  LANGSMITH_TRACING: 'false',
  MASTRA_TELEMETRY_DISABLED: '1',
  MASTRA_OFFLINE: '1',
}

async function startProcess(title: string, start: Start) {
  const child = fork(join(import.meta.dirname, 'client/main.ts'), [JSON.stringify(start)], {
    env,
    execArgv: ['--conditions=@troupe/source'],
    // Only the table goes to the standard output.
    stdio: ['ignore', 2, 2, 'ipc'],
  })
  const ended = new Promise((resolve) => child.once('exit', resolve))
  const next = () =>
    Promise.race([
      new Promise<Report>((resolve) => child.once('message', resolve)),
      ended.then(() => Promise.reject(new Error(`The process of ${title} has ended.`))),
    ])
  await next()
  return {
    order: (order: Order) => (child.send(order, () => {}), next()),
    kill: () => (child.kill('SIGKILL'), ended),
  }
}

/** Known only for a server on this machine, under Linux. */
function cpuMsOfPostgres(pid: number): number {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8')
  try {
    return read('comm').startsWith('postgres') ? Number.parseInt(read('schedstat')) / 1e6 : NaN
  } catch {
    return NaN
  }
}

/** A contender with a process, a model, a proxy and a schema of its own. */
export async function enter({ title, module, variant, store }: Entry) {
  await using stack = new AsyncDisposableStack()
  const url = store === 'SQLite' ? undefined : urlFrom(`TROUPE_${store?.toUpperCase() ?? 'POSTGRES'}_URL`)
  // As long as `public`, since some statements name it.
  const schema = `b${randomBytes(3).toString('hex').slice(1)}`
  const admin = store ? undefined : knex({ client: 'pg', connection: url!, pool: { min: 0, max: 1 } })
  if (admin) {
    stack.defer(() => admin.destroy())
    await admin.schema.createSchema(schema)
    stack.defer(() => admin.schema.dropSchema(schema, true))
  }
  const model = stack.use(await startModel())
  const proxy = url === undefined ? undefined : stack.use(await countingProxy(url))
  const start = { module, variant, schema, poolSize, modelPort: model.port, proxyPort: proxy?.port }
  const startOwn = () => startProcess(title, { ...start, databaseUrl: proxy?.url ?? '' })
  let child = await startOwn()
  stack.defer(async () => {
    await child.order('destroy').catch(() => {})
    await child.kill()
  })
  const owned = stack.move()

  return {
    title,
    model,
    proxy,
    /** Fails unless the model was sent all of each conversation, and each of its calls ran once. */
    async run(turns: Turn[], atOnce = 1): Promise<Report> {
      const callsBefore = model.calls
      const report = await child
        .order({ turns, atOnce })
        .finally(() => assert.deepEqual(model.refusals, [], `${title} did not send the model its conversation.`))
      const steps = turns.reduce((sum, turn) => sum + turn.steps, 0)
      assert.deepEqual(
        [model.calls - callsBefore, report.toolRuns],
        [steps, steps],
        `${title} did not run each tool once.`,
      )
      return report
    },
    /** The CPU time so far of the PostgreSQL processes that serve it. */
    async databaseCpuMs(): Promise<number> {
      const pids = await admin!('pg_stat_activity').whereIn('client_port', proxy!.clientPorts()).pluck('pid')
      return pids.length > 0 ? pids.reduce((sum: number, pid: number) => sum + cpuMsOfPostgres(pid), 0) : NaN
    },
    /** What the next process knows of a conversation can only have come from the database. */
    async restart() {
      await child.kill()
      child = await startOwn()
    },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  }
}

export type Entrant = Awaited<ReturnType<typeof enter>>

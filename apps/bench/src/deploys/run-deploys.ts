import { type ChildProcess, fork } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { urlFrom } from '@troupe/integration/real-stores'
import { migrate } from '@troupe/store-knex'
import knex from 'knex'
import { cuttingProxy } from '../fleet/cutting-proxy.ts'
import { deleteKeys } from '../fleet/run-fleet.ts'
import { checkClaims } from './claims.ts'
import type { Addresses, Report, Request } from './messages.ts'
import { ownPgBouncer, ownPostgres } from './own-servers.ts'

export interface DeploysPlan {
  runs: number
  /** How often the database is restarted, how often all connections are cut, and how many processes are replaced. */
  upsets: number
  /** BullMQ's PostgreSQL back end needs a session of its own, so behind PgBouncer the queue is on Redis. */
  pgBouncer: boolean
  timeoutMs: number
}

const promptsPerConversation = 4
const conversationsAtOnce = 24
const processesAtWork = 2
const restartMs = 1000
const cutMs = 200
/** What a client sends its request again for. Any other error loses the run. */
const passingCodes = ['interrupted', 'conversation-busy', 'connection']

/** Half of the conversations are prompted and half queued, while the database restarts and the processes are replaced. */
export async function runDeploys({ runs, upsets, pgBouncer, timeoutMs }: DeploysPlan) {
  await using cleanUp = new AsyncDisposableStack()
  const closing = <T extends { close(): unknown }>(opened: T) =>
    cleanUp.adopt(opened, async () => {
      await opened.close()
    })
  const postgres = closing(await ownPostgres())
  const databaseUrl = pgBouncer ? closing(await ownPgBouncer(postgres.url)).url : postgres.url
  const db = knex({ client: 'pg', connection: databaseUrl })
  await migrate(db).finally(() => db.destroy())
  const proxies = [closing(await cuttingProxy(databaseUrl))]
  const addresses: Addresses = { postgresUrl: proxies[0]!.url }
  if (pgBouncer) {
    const [redisUrl, prefix] = [urlFrom('TROUPE_REDIS_URL'), `troupe_${randomUUID()}`]
    cleanUp.defer(() => deleteKeys(redisUrl, prefix))
    proxies.push(closing(await cuttingProxy(redisUrl)))
    addresses.redis = { url: proxies[1]!.url, prefix }
  }

  const ledger: string[] = []
  const answers = new Map<string, string>()
  const done = { restarts: 0, cuts: 0, connectionsCut: 0, deploys: 0 }
  const repeats = { requests: {} as Record<string, number>, jobs: {} as Record<string, number> }
  const count = (counts: Record<string, number>, code: string) => (counts[code] = (counts[code] ?? 0) + 1)
  const news = new EventEmitter().setMaxListeners(0)
  const failure = Promise.withResolvers<never>()
  const over = cleanUp.adopt(new AbortController(), (controller) => controller.abort())

  async function start(): Promise<ChildProcess> {
    const child = fork(join(import.meta.dirname, 'app.ts'), [JSON.stringify(addresses)], {
      execArgv: ['--conditions=@troupe/source'],
    })
    child.setMaxListeners(0)
    const exited = once(child, 'exit')
    cleanUp.defer(async () => {
      child.kill('SIGKILL')
      await exited
    })
    child.on('exit', (code) => code && failure.reject(new Error(`A process ended with the code ${code}.`)))
    child.on('message', (report: Report) => {
      if (report.type === 'paid') ledger.push(report.order)
      if (report.type === 'retried') count(repeats.jobs, report.code)
      if (report.type === 'ended') answers.set(report.order, report.text)
      if ('order' in report) news.emit(`${report.type} ${report.order}`, report, child)
    })
    await Promise.race([once(child, 'message'), failure.promise])
    return child
  }
  // The replacements are loaded beforehand, so that each deploy comes in mid-work however slow the machine is.
  const spares = await Promise.all(Array.from({ length: processesAtWork + upsets }, start))
  const atWork: ChildProcess[] = []
  function putToWork(): void {
    atWork.push(spares.pop()!)
    atWork.at(-1)!.send('work')
  }

  let sent = 0
  async function send(request: Request): Promise<void> {
    for (;;) {
      const child = atWork[sent++ % atWork.length]!
      const replied = once(news, `replied ${request.order}`, over) as Promise<[{ code?: string }]>
      const hangUp = () => news.emit(`replied ${request.order}`, { code: 'connection' })
      child.once('disconnect', hangUp).send(request)
      const [{ code }] = await replied.finally(() => child.off('disconnect', hangUp))
      if (!code) return
      if (!passingCodes.includes(code)) return void answers.set(request.order, code)
      count(repeats.requests, code)
      await sleep(100, undefined, over)
    }
  }

  let restarting = Promise.resolve()
  /** Each comes just as a process has made a payment, and has yet to save it. */
  const upsetting: ((payer: ChildProcess) => unknown)[] = [
    () => {
      const how = done.restarts++ % 2 === 0 ? 'crash' : 'clean'
      return (restarting = restarting.then(() => postgres.restart(how, () => sleep(restartMs))))
    },
    () => {
      done.cuts++
      for (const proxy of proxies) done.connectionsCut += proxy.drop(cutMs)
    },
    async (payer) => {
      putToWork()
      const old = atWork.splice(Math.max(atWork.indexOf(payer), 0), 1)[0]!
      old.kill('SIGTERM')
      await once(old, 'exit')
      done.deploys++
    },
  ]
  cleanUp.defer(() => restarting)

  const conversations = Array.from({ length: Math.ceil(runs / promptsPerConversation) }, (_, number) =>
    Array.from({ length: promptsPerConversation }, (__, at) => `order-${number}-${at}`),
  )
  const waiting = conversations.entries()
  const upsetEvery = Math.max(Math.floor(conversations.length / (upsets * upsetting.length + 1)), 1)
  const underWay: unknown[] = []
  async function converse(): Promise<void> {
    for (const [number, orders] of waiting) {
      // Upsets follow the count of conversations and not the clock, so that a slow machine gets as many.
      const upset = number / upsetEvery - 1
      if (Number.isInteger(upset) && upset >= 0 && upset < upsets * upsetting.length)
        underWay.push(
          once(news, `paid ${orders[0]}`, over).then(([, payer]) =>
            upsetting[upset % upsetting.length]!(payer as ChildProcess),
          ),
        )
      for (const order of orders) await send({ order, conversationId: `chat-${number}`, isQueued: number % 2 === 0 })
      for (const order of orders) if (!answers.has(order)) await once(news, `ended ${order}`, over)
    }
  }

  for (let at = 0; at < processesAtWork; at++) putToWork()
  const startedAt = performance.now()
  const work = Promise.all(Array.from({ length: conversationsAtOnce }, converse)).then(() => Promise.all(underWay))
  await Promise.race([work, failure.promise, sleep(timeoutMs, undefined, over)])
  const seconds = (performance.now() - startedAt) / 1000
  return { seconds, ...done, repeats, faults: checkClaims({ conversations, ledger, answers }) }
}

import { setTimeout as sleep } from 'node:timers/promises'
import { loopback } from '@troupe/integration/faults'
import { newStore, urlFrom } from '@troupe/integration/real-stores'
import { Redis } from 'ioredis'
import { io } from 'socket.io-client'
import { type Answer, checkClaims } from './claims.ts'
import { mockProvider, toolNames } from './mock-provider.ts'
import { processes } from './processes.ts'
import { cuttingProxy } from './cutting-proxy.ts'

export interface FleetPlan {
  runs: number
  /** How many workers are killed, and how often all Redis connections are dropped. */
  upsets: number
  timeoutMs: number
}

const runsInFlight = 100
const outageMs = 300
const toolMs = 20
const lastEventsMs = 30_000

export async function deleteKeys(url: string, prefix: string): Promise<void> {
  const redis = new Redis(url)
  for await (const keys of redis.scanStream({ match: `${prefix}:*`, count: 1000 }) as AsyncIterable<string[]>) {
    if (keys.length > 0) await redis.unlink(keys)
  }
  await redis.quit()
}

/** Queues the runs through 2 web processes for 3 workers, upsets them, and reports what was seen. */
export async function runFleet({ runs, upsets, timeoutMs }: FleetPlan) {
  await using cleanUp = new AsyncDisposableStack()
  const redisUrl = urlFrom('TROUPE_REDIS_URL')
  const closing = <T extends { close(): unknown }>(opened: T) =>
    cleanUp.adopt(opened, async () => {
      await opened.close()
    })
  const { address: store } = cleanUp.adopt(await newStore('PostgreSQL'), ({ destroy }) => destroy())
  cleanUp.defer(() => deleteKeys(redisUrl, store.name))
  const proxy = closing(await cuttingProxy(redisUrl))
  const provider = closing(await mockProvider())

  // Upsets follow the count of tool calls and not the clock, so that a slow machine gets as many.
  const ledger = new Map<string, number>()
  const done = { kills: 0, drops: 0, connectionsCut: 0 }
  const callsPerUpset = (runs * toolNames.length) / (upsets + 1)
  const ledgerServer = closing(
    await loopback(({ body, response }) => {
      const { call, pid } = JSON.parse(body) as { call: string; pid: number }
      ledger.set(call, (ledger.get(call) ?? 0) + 1)
      const isDue = (count: number) => count < upsets && ledger.size >= (count + 0.5) * callsPerUpset
      if (isDue(done.kills) && fleet.kill(pid)) {
        done.kills++
        void fleet.start('worker')
      }
      // Every other drop comes with a kill, and the rest between two.
      if (isDue(done.drops + (done.drops % 2) / 2)) {
        done.drops++
        done.connectionsCut += proxy.drop(outageMs)
      }
      setTimeout(() => response.end(call), toolMs)
    }),
  )

  const failure = Promise.withResolvers<never>()
  const deadline = AbortSignal.timeout(timeoutMs)
  const addresses = { store, redisUrl: proxy.url, providerUrl: provider.url, ledgerUrl: ledgerServer.url }
  const fleet = closing(processes(addresses, failure.reject))
  const answers = Array.from<Answer | undefined>({ length: runs })
  const endings: Set<string>[] = []
  const startsSeen = new Map<string, Set<number>>()

  async function listen(url: string): Promise<void> {
    const finished = new Set<string>()
    endings.push(finished)
    const client = closing(io(url, { transports: ['websocket'], forceNew: true }))
    client.on('troupe', ({ type, runId, seq }: { type: string; runId: string; seq: number }) => {
      if (type === 'finish') finished.add(runId)
      if (type === 'start') startsSeen.set(runId, (startsSeen.get(runId) ?? new Set<number>()).add(seq))
    })
    await new Promise<void>((resolve) => client.once('connect', resolve))
  }

  async function work(): Promise<number> {
    const [webs] = await Promise.all([
      Promise.all([fleet.start('web'), fleet.start('web')]),
      ...Array.from({ length: 3 }, () => fleet.start('worker')),
    ])
    await Promise.all(webs.map(listen))
    const startedAt = performance.now()
    const orders = answers.keys()
    async function placeOrders(_: unknown, lane: number): Promise<void> {
      for (const order of orders) {
        answers[order] = await fetch(`${webs[lane % webs.length]}/${order}`, { method: 'POST', signal: deadline })
          .then((response) => response.json() as Promise<Answer>)
          .catch((error: unknown) => ({ error: String(error) }))
      }
    }
    await Promise.all(Array.from({ length: runsInFlight }, placeOrders))
    const endedAt = performance.now()
    while (endings.some(({ size }) => size < runs) && performance.now() < endedAt + lastEventsMs) await sleep(100)
    return (endedAt - startedAt) / 1000
  }

  const overdue = setTimeout(() => failure.reject(new Error('The fleet did not start.')), timeoutMs + 2 * lastEventsMs)
  const seconds = await Promise.race([work(), failure.promise]).finally(() => clearTimeout(overdue))
  const takenUp = [...startsSeen.values()].filter(({ size }) => size > 1).length
  return { seconds, ...done, takenUp, ...checkClaims({ answers, ledger, endings }) }
}

import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { median } from '../median.ts'
import type { Entrant } from './contenders.ts'
import type { Turn } from './work.ts'

export const fullSize = {
  countedRounds: 3,
  countedSteps: 20,
  timedSteps: 5,
  delayMs: 2,
  delayedRounds: 15,
  atOnce: 50,
  /** A round goes on for at least this long, so that a quick contender is not judged by a moment. */
  busyMs: 2000,
  busyRounds: 5,
  streams: 500,
  waitMs: 5000,
}

export type Size = typeof fullSize

export interface Counts {
  turnTrips: number
  turnTripsBefore: number
  firstTrips: number
  firstTripsBefore: number
  stepTrips: number
  stepKilobytes: number
}

export interface Figures extends Counts {
  delayedMs: number
  turnsPerSecond: number
  cpuMs: number
  databaseCpuMs: number
  ownCpuMs: number
  waitingQueries: number
}

const fresh = (count: number, turn: Omit<Turn, 'conversation'>): Turn[] =>
  Array.from({ length: count }, () => ({ ...turn, conversation: randomUUID() }))

/** Turns for conversations that each have one plain turn behind them. */
async function continuing(entrant: Entrant, count: number, steps: number, atOnce = 1): Promise<Turn[]> {
  const openings = fresh(count, { steps: 0 })
  await entrant.run(openings, atOnce)
  await entrant.proxy?.quiet(20)
  return openings.map((opening) => ({ ...opening, steps }))
}

async function countTurn(entrant: Entrant, turn: Turn) {
  const { proxy, model } = entrant
  const { statements = 0 } = await entrant.run([])
  const { trips = 0, bytes = NaN } = proxy ?? {}
  let before = NaN
  if (proxy) model.onTurn = () => (before = proxy.trips - trips)
  const report = await entrant.run([turn])
  model.onTurn = () => {}
  if (!proxy) return { trips: report.statements! - statements, before, bytes }
  await proxy.quiet()
  return { trips: proxy.trips - trips, before, bytes: proxy.bytes - bytes }
}

function medians<Sample extends object>(samples: Sample[]): Sample {
  const fields = Object.keys(samples[0]!) as (keyof Sample)[]
  return Object.fromEntries(
    fields.map((field) => [field, median(samples.map((each) => Number(each[field])))]),
  ) as Sample
}

/** The entrants take turns, each round beginning with another, so that other load falls on all alike. */
async function interleaved<Sample extends object>(
  entrants: Entrant[],
  rounds: number,
  measure: (entrant: Entrant) => Promise<Sample>,
): Promise<Sample[]> {
  const samples = entrants.map((): Sample[] => [])
  // The first round only warms up.
  for (let round = 0; round <= rounds; round++) {
    for (let place = 0; place < entrants.length; place++) {
      const at = (round + place) % entrants.length
      const sample = await measure(entrants[at]!)
      if (round > 0) samples[at]!.push(sample)
    }
  }
  return samples.map(medians)
}

export const count = (entrants: Entrant[], { countedRounds, countedSteps }: Size): Promise<Counts[]> =>
  interleaved(entrants, countedRounds, async (entrant) => {
    const [plain] = fresh(1, { steps: 0 })
    const first = await countTurn(entrant, plain!)
    const later = await countTurn(entrant, plain!)
    const long = await countTurn(entrant, (await continuing(entrant, 1, countedSteps))[0]!)
    return {
      firstTrips: first.trips,
      firstTripsBefore: first.before,
      turnTrips: later.trips,
      turnTripsBefore: later.before,
      stepTrips: long.trips / countedSteps,
      stepKilobytes: long.bytes / countedSteps / 1000,
    }
  })

/** Gives the last turns that it ran, with their rate and the CPU that one took in each process. */
async function busyRound(entrant: Entrant, { atOnce, timedSteps, busyMs }: Size) {
  const total = { turns: 0, ms: 0, cpuMs: 0, databaseCpuMs: 0, ownCpuMs: 0 }
  let turns: Turn[]
  do {
    turns = await continuing(entrant, atOnce, timedSteps, atOnce)
    const databaseBefore = await entrant.databaseCpuMs()
    const ownBefore = process.cpuUsage()
    const { ms, cpuMs } = await entrant.run(turns, atOnce)
    const { user, system } = process.cpuUsage(ownBefore)
    total.turns += atOnce
    total.ms += ms
    total.cpuMs += cpuMs
    total.ownCpuMs += (user + system) / 1000
    total.databaseCpuMs += (await entrant.databaseCpuMs()) - databaseBefore
  } while (total.ms < busyMs)
  await entrant.proxy!.quiet()
  return {
    turns,
    turnsPerSecond: total.turns / (total.ms / 1000),
    cpuMs: total.cpuMs / total.turns,
    databaseCpuMs: total.databaseCpuMs / total.turns,
    ownCpuMs: total.ownCpuMs / total.turns,
  }
}

/** Streams are opened for one entrant after another, and then all wait through the same seconds. */
async function waitingQueries(entrants: Entrant[], { streams, waitMs }: Size): Promise<number[]> {
  const runs = []
  for (const entrant of entrants) {
    const run = entrant.run(fresh(streams, { steps: 0, waits: true }), streams)
    runs.push(run)
    while (entrant.model.waiting < streams) await Promise.race([run, sleep(20)])
  }
  await sleep(waitMs / 5)
  const [start, before] = [performance.now(), entrants.map(({ proxy }) => proxy!.trips)]
  await sleep(waitMs)
  const seconds = (performance.now() - start) / 1000
  const rates = entrants.map(({ proxy }, at) => (proxy!.trips - before[at]!) / seconds)
  for (const [at, { model }] of entrants.entries()) {
    model.goOn()
    await runs[at]
  }
  return rates
}

/** Every figure of each entrant. Ends with a new process of each carrying on what the measured one stored. */
export async function measure(
  entrants: Entrant[],
  size: Size,
  say: (stage: string) => void = () => {},
): Promise<Figures[]> {
  const stored = new Map<Entrant, Turn[]>()

  // First, since it also opens the pools and warms the code up for the rest.
  say('Many turns at once')
  const busy = await interleaved(entrants, size.busyRounds, async (entrant) => {
    const { turns, ...figures } = await busyRound(entrant, size)
    stored.set(entrant, turns)
    return figures
  })

  say('Turns with a distant database')
  const delayed = await interleaved(entrants, size.delayedRounds, async (entrant) => {
    const proxy = entrant.proxy!
    const turns = await continuing(entrant, 1, size.timedSteps)
    proxy.delayMs = size.delayMs
    const { ms } = await entrant.run(turns)
    await proxy.quiet(20)
    proxy.delayMs = 0
    return { delayedMs: ms }
  })

  say('Counting trips')
  const counts = await count(entrants, size)
  say('Waiting streams')
  const waiting = await waitingQueries(entrants, size)

  say('Reloading in new processes')
  for (const entrant of entrants) {
    await entrant.restart()
    const again = stored.get(entrant)!.map(({ conversation }) => ({ conversation, steps: 0 }))
    await entrant.run(again.slice(-10))
  }
  return entrants.map((_, at) => ({ ...busy[at]!, ...delayed[at]!, ...counts[at]!, waitingQueries: waiting[at]! }))
}

import { tableHead, tableRow } from '../peers/report.ts'
import { contenders, type Name } from './contenders.ts'
import type { Counts, Figures, Size } from './measure.ts'

export type Results = Partial<Record<Name, Figures>>

const short = (value: number) =>
  Number.isNaN(value) ? '–' : value.toLocaleString('en', { maximumSignificantDigits: 3 })

const verdict = (target: string, isMet: boolean) => (isMet ? `${target}: met` : `**${target}: missed**`)

const atMost = (value: number, limit: number) => verdict(`≤ ${limit}`, value <= limit)

interface Row<Shown> {
  title: string
  cell: (figures: Shown) => string
  /** Leaves out a target that needs a contender who was not measured. */
  targets?: (troupe: Figures, results: Results) => (string | false | undefined)[]
}

const countedRows: Row<Counts>[] = [
  {
    title: 'Round trips for a turn; before the model is asked',
    cell: ({ turnTrips, turnTripsBefore }) => `${short(turnTrips)}; ${short(turnTripsBefore)}`,
    targets: ({ turnTrips, turnTripsBefore }) => [atMost(turnTrips, 4), atMost(turnTripsBefore, 2)],
  },
  {
    title: 'The same for the turn that starts a conversation',
    cell: ({ firstTrips, firstTripsBefore }) => `${short(firstTrips)}; ${short(firstTripsBefore)}`,
    targets: ({ firstTrips, firstTripsBefore }) => [atMost(firstTrips, 4), atMost(firstTripsBefore, 2)],
  },
  {
    title: 'Round trips for a tool step',
    cell: ({ stepTrips }) => short(stepTrips),
    targets: ({ stepTrips }) => [atMost(stepTrips, 2.5)],
  },
  {
    title: 'KB sent for a step',
    cell: ({ stepKilobytes }) => short(stepKilobytes),
    targets: ({ stepKilobytes }) => [atMost(stepKilobytes, 5)],
  },
]

const timedRows = ({ timedSteps, delayMs, atOnce, streams }: Size): Row<Figures>[] => [
  {
    title: `A ${timedSteps}-step turn with ${delayMs} ms added to each trip`,
    cell: ({ delayedMs }) => `${short(delayedMs)} ms`,
    targets: ({ delayedMs }, { floor }) => [
      floor && verdict(`≤ 1.5 × floor (${short(delayedMs / floor.delayedMs)})`, delayedMs <= 1.5 * floor.delayedMs),
    ],
  },
  {
    title: `Turns a second, ${atOnce} at once`,
    cell: ({ turnsPerSecond }) => short(turnsPerSecond),
    targets: ({ turnsPerSecond: rate }, { floor, ...others }) => {
      const peers = Object.entries(others).flatMap(([name, peer]) => (name === 'troupe' ? [] : [peer.turnsPerSecond]))
      return [
        floor && verdict(`≥ 0.6 × floor (${short(rate / floor.turnsPerSecond)})`, rate >= 0.6 * floor.turnsPerSecond),
        peers.length > 0 && verdict('ahead of all', rate > Math.max(...peers)),
      ]
    },
  },
  {
    title: 'CPU for one of those turns: the application; PostgreSQL; the proxy and the model',
    cell: ({ cpuMs, databaseCpuMs, ownCpuMs }) => `${[cpuMs, databaseCpuMs, ownCpuMs].map(short).join('; ')} ms`,
  },
  {
    title: `Queries a second for ${streams} waiting streams`,
    cell: ({ waitingQueries }) => short(waitingQueries),
    targets: ({ waitingQueries }) => [atMost(waitingQueries, 20)],
  },
]

export function comparison(results: Results, size: Size): string {
  const names = Object.keys(results) as Name[]
  const lines = [...countedRows, ...timedRows(size)].map(({ title, cell, targets }) => {
    const verdicts = (results.troupe && targets?.(results.troupe, results)) ?? []
    return tableRow([title, ...names.map((name) => cell(results[name]!)), verdicts.filter(Boolean).join('; ')])
  })
  return [tableHead(['Work', ...names.map((name) => contenders[name].title), "Troupe's target"]), ...lines].join('\n')
}

export function countsTable(counted: [title: string, counts: Counts][]): string {
  const lines = countedRows.map(({ title, cell }) => tableRow([title, ...counted.map(([, counts]) => cell(counts))]))
  return [tableHead(['Work', ...counted.map(([title]) => title)]), ...lines].join('\n')
}

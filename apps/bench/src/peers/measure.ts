import { median } from '../median.ts'
import type { Outcome } from './client/main.ts'
import type { Contender } from './contenders.ts'
import { runJob, startMock } from './processes.ts'
import type { Row, Timed } from './rows.ts'

export interface Figure {
  value: number
  aside?: number
  peakMegabytes?: number
}

export type Figures = Partial<Record<Contender, Figure>>

export const usualProcesses = 3

function figureOf(outcomes: Outcome[]): Figure {
  const samples = outcomes.flatMap((outcome) => outcome.samples)
  return {
    value: median(samples.map((sample) => sample.value)),
    aside: median(samples.map((sample) => sample.aside ?? 0)),
    peakMegabytes: median(outcomes.map((outcome) => outcome.peakMegabytes)),
  }
}

/** The contenders take turns, so that a change in the machine's load meets them all. */
async function time({ processes = usualProcesses, ...job }: Timed, entrants: Contender[]): Promise<Figures> {
  using mock = await startMock()
  const outcomes = new Map(entrants.map((contender) => [contender, [] as Outcome[]]))
  for (let pass = 0; pass < processes; pass++)
    for (const [contender, own] of outcomes) own.push(await runJob({ ...job, contender, port: mock.port }))
  return Object.fromEntries([...outcomes].map(([contender, own]) => [contender, figureOf(own)]))
}

export async function measureRow({ measure, without = [] }: Row, chosen: Contender[]): Promise<Figures> {
  const entrants = chosen.filter((contender) => !without.includes(contender))
  if (typeof measure !== 'function') return time(measure, entrants)
  const figures: Figures = {}
  for (const contender of entrants) figures[contender] = { value: await measure(contender) }
  return figures
}

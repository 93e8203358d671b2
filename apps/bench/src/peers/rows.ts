import type { WorkloadName } from './client/workloads.ts'
import type { Contender } from './contenders.ts'
import { bundleKilobytes, installedMegabytes } from './sizes.ts'

export interface Timed {
  workload: WorkloadName
  size: number
  stepsInRound?: number
  /** Rounds that each process does before those that count. */
  warmUps: number
  rounds: number
  /** Fresh processes for each contender. Default 3. */
  processes?: number
  /** What a sample's `aside` is, which is shown in brackets. */
  aside?: string
}

export interface Row {
  title: string
  unit: string
  measure: Timed | ((contender: Contender) => Promise<number>)
  /** Those that cannot do the work. */
  without?: Contender[]
  /** The most that Troupe may take: a multiple of the floor, a share of Vercel, a figure. It must also lead each peer. */
  target?: { floor?: number; vercel?: number; figure?: number }
}

const cold = { size: 1, warmUps: 0, rounds: 1, processes: 15 }
// A call runs most functions once, so it takes over 10,000 calls until the compiler is done with any contender.
const settled = { warmUps: 12, rounds: 4, processes: 5, aside: 'mean with the warm-up' }

export const rows: Record<string, Row> = {
  deltas: {
    title: 'CPU per delta, 20,000 deltas',
    unit: 'µs',
    measure: { workload: 'deltas', size: 20_000, warmUps: 5, rounds: 5 },
    target: { floor: 2, vercel: 1 / 5 },
  },
  paced: {
    title: 'The same, one delta per socket read',
    unit: 'µs',
    measure: { workload: 'paced', size: 2000, warmUps: 3, rounds: 3, aside: 'socket reads' },
    target: { floor: 1.4 },
  },
  calls: {
    title: 'CPU per whole call, 5 tools declared',
    unit: 'µs',
    measure: { workload: 'calls', size: 1000, ...settled },
    target: { floor: 2, vercel: 1 / 3 },
  },
  steps: {
    title: 'CPU per step of a 20-step tool loop',
    unit: 'µs',
    measure: { workload: 'steps', size: 20, stepsInRound: 1000, ...settled },
    target: { floor: 2, vercel: 1 / 3 },
  },
  partial: {
    title: 'Partial objects, 20 KB in 16-byte deltas',
    unit: 'ms',
    measure: { workload: 'partial', size: 20_000, warmUps: 5, rounds: 3, aside: 'partial objects' },
    without: ['floor', 'openai-agents'],
    target: { vercel: 1 / 20 },
  },
  heap: {
    title: 'Heap per open stream, 1,000 open',
    unit: 'KB',
    measure: { workload: 'heap', size: 1000, warmUps: 0, rounds: 1 },
    target: { vercel: 1 },
  },
  embed: {
    title: 'Embedding 2,048 × 1,536',
    unit: 'ms',
    measure: { workload: 'embed', size: 2048, warmUps: 2, rounds: 10, processes: 5 },
    without: ['openai-agents'],
    target: { floor: 1.5 },
  },
  'embed-floats': {
    title: 'The same, all asking for decimal numbers',
    unit: 'ms',
    measure: { workload: 'embedFloats', size: 2048, warmUps: 2, rounds: 10, processes: 5 },
    without: ['openai-agents'],
    target: { floor: 1.5 },
  },
  import: {
    title: 'Import of the runtime and one provider',
    unit: 'ms',
    measure: { workload: 'import', ...cold },
    target: { vercel: 1 / 4 },
  },
  'first-reply': {
    title: 'Cold start to a first reply, with zod and 5 tools',
    unit: 'ms',
    measure: { workload: 'firstReply', ...cold, aside: 'ms by the clock' },
    target: { vercel: 1 },
  },
  installed: {
    title: 'Installed size, with zod',
    unit: 'MB',
    measure: installedMegabytes,
    without: ['floor'],
    target: { figure: 12 },
  },
  bundle: {
    title: 'Gzipped edge bundle, with zod, without lazy chunks',
    unit: 'KB',
    measure: (contender) => bundleKilobytes(contender, { lazy: false }),
    without: ['floor'],
    target: { figure: 60 },
  },
  'bundle-whole': {
    title: 'The same, with every lazy chunk',
    unit: 'KB',
    measure: (contender) => bundleKilobytes(contender, { lazy: true }),
    without: ['floor'],
    target: { figure: 60 },
  },
}

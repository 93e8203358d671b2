// One contender, as a child process. It answers each order of its parent with a report.
import assert from 'node:assert/strict'
import { allowOnlyMock } from '../../peers/client/sockets.ts'
import { answer, instructions, lookup, promptOf, resultOf, type Turn } from '../work.ts'
import type { Setting, SetUp } from './contender.ts'

export interface Start extends Pick<Setting, 'databaseUrl' | 'schema' | 'poolSize' | 'variant'> {
  module: string
  modelPort: number
  proxyPort?: number
}

export type Order = { turns: Turn[]; atOnce: number } | 'destroy'

export interface Report {
  ms: number
  cpuMs: number
  toolRuns: number
  statements?: number
}

const { module, modelPort, proxyPort = modelPort, ...setting } = JSON.parse(process.argv[2]!) as Start
allowOnlyMock(modelPort, proxyPort)
process.on('disconnect', () => process.exit())

let toolRuns = 0
const { setUp } = (await import(module)) as { setUp: SetUp }
const contender = await setUp({
  ...setting,
  model: { url: `http://127.0.0.1:${modelPort}/v1`, key: 'unused', name: 'bench' },
  instructions,
  tool: { ...lookup, execute: ({ key }) => (toolRuns++, resultOf(key)) },
  maxSteps: 25,
})

async function work(turns: Iterable<Turn>) {
  for (const turn of turns)
    assert.equal(await contender[turn.waits ? 'stream' : 'prompt'](turn.conversation, promptOf(turn)), answer)
}

async function obey(order: Order): Promise<Report> {
  const [start, cpuBefore, runsBefore] = [performance.now(), process.cpuUsage(), toolRuns]
  if (order === 'destroy') await contender.destroy?.()
  else {
    const turns = order.turns.values()
    await Promise.all(Array.from({ length: order.atOnce }, () => work(turns)))
  }
  const ms = performance.now() - start
  const { user, system } = process.cpuUsage(cpuBefore)
  return { ms, cpuMs: (user + system) / 1000, toolRuns: toolRuns - runsBefore, statements: contender.statements?.() }
}

// A failure ends the process, and with it the benchmark.
process.on('message', (order: Order) => void obey(order).then((report) => process.send!(report)))
process.send!('ready')

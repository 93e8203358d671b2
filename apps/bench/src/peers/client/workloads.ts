import assert from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import type { ScenarioName } from '../mock/scenarios.ts'
import { answer, answerAfter, catalogueOf, deltasOf, dimensions, orderOf, vectorOf } from '../samples.ts'
import { fiveTools, loadContender, loadZod, type TextClient, type Tool } from './contender.ts'
import { countSocketReads } from './sockets.ts'

export interface Task {
  contender: string
  port: number
  size: number
  /** Whole loops are repeated until they have taken this many steps. */
  stepsInRound?: number
}

export interface Sample {
  value: number
  /** Something else that was seen on the way, such as the number of events. */
  aside?: number
}

/** Sets up, and gives a function that does one round, checks its output and measures it. */
type Workload = (task: Task) => Promise<() => Promise<Sample>>

const question = 'Where is my order?'
const key = 'bench-key'
const urlOf = (port: number, scenario: ScenarioName, size: number) => `http://127.0.0.1:${port}/${scenario}/${size}/v1`

async function textClient(
  { contender, port, size }: Task,
  scenario: ScenarioName,
  settings: { tools?: Tool[]; output?: Tool['input']; maxSteps?: number } = {},
) {
  const { setUp } = await loadContender('text', contender)
  return setUp({ url: urlOf(port, scenario, size), key, model: 'bench', tools: [], maxSteps: 20, ...settings })
}

/** In microseconds, of all the process's threads, in user and system mode. */
async function cpuOf<Result>(work: () => Promise<Result>): Promise<{ cpu: number; result: Result }> {
  const before = process.cpuUsage()
  const result = await work()
  const { user, system } = process.cpuUsage(before)
  return { cpu: user + system, result }
}

/** A round of prompts, measured for each of their requests. Its aside is the mean of all rounds so far. */
function prompting(client: TextClient, expected: string, round: { prompts: number; requests: number }) {
  let total = 0
  let rounds = 0
  return async (): Promise<Sample> => {
    const { cpu } = await cpuOf(async () => {
      for (let done = 0; done < round.prompts; done++) assert.equal(await client.prompt(question), expected)
    })
    total += cpu / round.requests
    return { value: cpu / round.requests, aside: total / ++rounds }
  }
}

const streaming =
  (scenario: 'deltas' | 'paced'): Workload =>
  async (task) => {
    const reads = countSocketReads()
    const client = await textClient(task, scenario)
    const expected = deltasOf(task.size)
    return async () => {
      const received: string[] = []
      reads.count = 0
      const { cpu } = await cpuOf(() => client.stream(question, (delta) => received.push(delta)))
      assert.deepEqual(received, expected)
      return { value: cpu / task.size, aside: reads.count }
    }
  }

const embedding =
  (encoding?: 'float'): Workload =>
  async ({ contender, port, size }) => {
    const { setUp } = await loadContender('embeddings', contender)
    const embed = setUp({ url: urlOf(port, 'embeddings', size), key, model: 'text-embedding-3-small', encoding })
    const texts = Array.from({ length: size }, (_, at) => `Product ${at} ships in two days.`)
    return async () => {
      const { cpu, result } = await cpuOf(() => embed(texts))
      assert.equal(result.filter((vector) => Array.isArray(vector) && vector.length === dimensions).length, size)
      for (const at of [0, Math.min(size, 2048) - 1])
        assert.deepEqual(Float32Array.from(result[at]!), Float32Array.from(vectorOf(at)))
      return { value: cpu / 1000 }
    }
  }

async function settledHeap(): Promise<number> {
  await setTimeout(100)
  gc!()
  return process.memoryUsage().heapUsed
}

async function millisecondsOf(work: () => Promise<unknown>): Promise<Sample> {
  const start = performance.now()
  return { value: (await cpuOf(work)).cpu / 1000, aside: performance.now() - start }
}

const withTools = async (task: Task) => textClient({ ...task, size: 5 }, 'answer', { tools: await fiveTools() })

export const workloads = {
  deltas: streaming('deltas'),
  paced: streaming('paced'),

  calls: async (task) => prompting(await withTools(task), answer, { prompts: task.size, requests: task.size }),

  async steps(task) {
    const { size } = task
    const client = await textClient(task, 'loop', { tools: await fiveTools(), maxSteps: size + 1 })
    const expected = answerAfter(Array.from({ length: size - 1 }, (_, at) => orderOf(at)))
    const loops = Math.ceil((task.stepsInRound ?? size) / size)
    return prompting(client, expected, { prompts: loops, requests: loops * size })
  },

  async partial(task) {
    const z = await loadZod()
    const item = z.object({ id: z.number(), name: z.string(), tags: z.array(z.string()), note: z.string() })
    const client = await textClient(task, 'object', { output: z.object({ items: z.array(item) }) })
    const expected = catalogueOf(task.size)
    return async () => {
      let count = 0
      let last: unknown
      function onPartial(partial: unknown) {
        last = partial
        count++
      }
      const { cpu, result } = await cpuOf(() => client.streamObject(question, onPartial))
      assert.deepEqual([result, last], [expected, expected])
      return { value: cpu / 1000, aside: count }
    }
  },

  async heap(task) {
    const client = await textClient(task, 'hold')
    return async () => {
      const streams: Promise<void>[] = []
      const open = () =>
        new Promise((resolve, reject) => void streams.push(client.stream(question, resolve).catch(reject)))
      // The first stream loads whatever is loaded late, and opening one more than `size` ends them all.
      await open()
      const before = await settledHeap()
      while (streams.length < task.size) assert.equal(await open(), answer)
      const grown = (await settledHeap()) - before
      await open()
      await Promise.all(streams)
      return { value: grown / (task.size - 1) / 1000 }
    }
  },

  embed: embedding(),
  embedFloats: embedding('float'),

  import: async (task) => () => millisecondsOf(() => loadContender('text', task.contender)),

  firstReply: async (task) => () =>
    millisecondsOf(async () => assert.equal(await (await withTools(task)).prompt(question), answer)),
} satisfies Record<string, Workload>

export type WorkloadName = keyof typeof workloads

import { filler } from './filler.ts'
import { type BilledRequest, model, startClaude } from './mock-claude.ts'

export interface Setup {
  url: string
  key: string
  model: string
  instructions: string
  maxSteps: number
  tool?: {
    name: string
    description: string
    input: Record<string, unknown>
    execute: (input: { page: number }) => string
  }
}

/** Gives a function that sends the next prompt of one conversation, and gives the answer. */
export type Contender = (setup: Setup) => (prompt: string) => Promise<string>

/** Says whether the last answer shows that the model still knew how the conversation began. */
export type Work = (start: (tool?: Setup['tool']) => ReturnType<Contender>) => Promise<boolean>

/** Turns of 400 tokens, half of them the answer's. The last asks for what only the first has said. */
export const turns =
  (count: number): Work =>
  async (start) => {
    const prompt = start()
    await prompt(`I am allergic to penicillin. ${filler(1, 770)}`)
    for (let turn = 2; turn < count; turn++) await prompt(filler(turn, 800))
    return (await prompt('What am I allergic to?')).includes('penicillin')
  }

/** One turn of tool steps. Each page must be read once, and the answer must be the words that only the prompt has. */
export const steps =
  (count: number, { calls = 1, resultBytes = 8192 } = {}): Work =>
  async (start) => {
    const read: number[] = []
    const prompt = start({
      name: 'read_page',
      description: 'Reads a page of the ledger.',
      input: { type: 'object', properties: { page: { type: 'integer' } }, required: ['page'] },
      execute: ({ page }) => (read.push(page), filler(page, resultBytes)),
    })
    const answer = await prompt(
      `Read pages 1 to ${count * calls}, ${calls} at a time, and then say "The heron has landed".`,
    )
    return answer === 'The heron has landed' && read.length === count * calls && new Set(read).size === read.length
  }

export interface Outcome {
  ending: 'remembers' | 'forgets' | 'overflows'
  requests: BilledRequest[]
}

/** Does the work against a new mock, with 3,000 tokens of instructions. */
export async function measure(work: Work, contender: Contender): Promise<Outcome> {
  using claude = await startClaude()
  const { url, requests } = claude
  const setup = { url, key: 'none', model, instructions: filler(0, 12_000), maxSteps: 1000 }
  try {
    return { ending: (await work((tool) => contender({ ...setup, tool }))) ? 'remembers' : 'forgets', requests }
  } catch (error) {
    if (!String(error).includes('prompt is too long')) throw error
    return { ending: 'overflows', requests }
  }
}

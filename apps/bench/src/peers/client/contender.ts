import type * as Zod from 'zod'
import { orderOf } from '../samples.ts'

export interface Tool {
  name: string
  description: string
  input: Zod.ZodType
  execute: (input: never) => Promise<unknown>
}

interface Connection {
  url: string
  key: string
  model: string
}

export interface TextClient {
  prompt: (text: string) => Promise<string>
  stream: (text: string, onText: (delta: string) => void) => Promise<void>
  streamObject: (text: string, onPartial: (partial: unknown) => void) => Promise<unknown>
}

/** What the files in the folders of `contenders/` export. */
interface Modules {
  text: { setUp: (settings: Connection & { tools: Tool[]; maxSteps: number; output?: Zod.ZodType }) => TextClient }
  embeddings: { setUp: (settings: Connection & { encoding?: 'float' }) => (texts: string[]) => Promise<number[][]> }
}

const load = (path: string) => import(new URL(`../../../contenders/${path}.js`, import.meta.url).href)

export const loadContender = <Kind extends keyof Modules>(kind: Kind, name: string) =>
  load(`${kind}/${name}`) as Promise<Modules[Kind]>

/** The copy that the contenders themselves import. */
export const loadZod = () => load('zod') as Promise<typeof Zod>

export async function fiveTools(): Promise<Tool[]> {
  const z = await loadZod()
  const search = (subject: string): Tool => ({
    name: `search_${subject}`,
    description: `Searches the shop's ${subject} and gives the best matches.`,
    input: z.object({
      query: z.string().describe('The words to look for.'),
      limit: z.number().int().min(1).max(50),
      order: z.enum(['newest', 'best']),
    }),
    execute: async () => [],
  })
  const lookUp: Tool = {
    name: 'look_up_order',
    description: 'Gives the status of an order.',
    input: z.object({ number: z.number().int() }),
    execute: async ({ number }: { number: number }) => orderOf(number),
  }
  return [lookUp, ...['products', 'customers', 'invoices', 'manuals'].map(search)]
}

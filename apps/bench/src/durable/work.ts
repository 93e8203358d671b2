// What every contender is asked to do, and what the model expects to hear of it.

/** A turn of a conversation, in which the model calls the tool `steps` times and then answers. */
export interface Turn {
  conversation: string
  steps: number
  /** The model begins its answer, and keeps the rest until it is told to go on. */
  waits?: boolean
}

export const instructions = 'Look up what you need, then answer.'
export const answer = 'Your parcel left the depot this morning, and should be with you by tomorrow evening.'
export const lookup = { name: 'lookup', description: 'Looks up a record.' }

export const promptOf = ({ conversation, steps, waits }: Turn) =>
  `${conversation} ${steps} ${waits ? 'later' : 'now'} Where is my parcel?`

export function turnOf(prompt: string): Turn {
  const [conversation = '', steps, when] = prompt.split(' ')
  return { conversation, steps: Number(steps), waits: when === 'later' }
}

const resultBytes = 2048
const filler = Array.from({ length: 400 }, (_, index) => ((index + 1) ** 5 % 60_466_169).toString(36)).join(' ')

export const resultOf = (key: string) => `${key} ${filler}`.slice(0, resultBytes)

import { text } from '@clack/prompts'
import { askFor } from '../ask.ts'

/** The words after the command, or else the answer to a prompt. */
export async function askName(words: string[], noun: string, example: string): Promise<string> {
  if (words.length > 0) return words.join(' ')
  return askFor(`Name the ${noun}, as in: troupe make:${noun} ${example}`, () =>
    text({
      message: `What is the ${noun} called?`,
      placeholder: example,
      validate: (typed) => (typed?.trim() ? undefined : 'A name is needed.'),
    }),
  )
}

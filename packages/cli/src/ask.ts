import { isCancel } from '@clack/prompts'
import { Exit } from './exit.ts'

export const isInteractive = () => Boolean(process.stdin.isTTY && process.stdout.isTTY)

/** The answer to a prompt. Ctrl+C ends the command. */
export async function answerTo<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const answer = await prompt
  if (isCancel(answer)) throw new Exit('cancelled', 'Cancelled.')
  return answer as Exclude<T, symbol>
}

/** Asks for what the command line left out. Without a terminal that is a usage error, which `advice` explains. */
export function askFor<T>(advice: string, prompt: () => Promise<T>): Promise<Exclude<T, symbol>> {
  if (!isInteractive()) throw new Exit('usage', advice)
  return answerTo(prompt())
}

import { inspect } from 'node:util'
import { AiError } from '@troupe/ai'
import { Exit } from './exit.ts'
import { printable } from './printable.ts'

/** Troupe's errors say what to do. For the application's own, the stack says where. */
export function describeError(error: unknown): string {
  if (!(error instanceof Exit || error instanceof AiError)) return printable(inspect(error))
  const showsCause = error instanceof Exit ? error.cause !== undefined : error.code === 'tool-failed'
  return printable(error.message) + (showsCause ? `\n${describeError(error.cause)}` : '')
}

import type { QueuedResponse } from '@troupe/ai'
import { answerFor, toolNames } from './mock-provider.ts'

export type Answer = QueuedResponse | { error: string }

export interface Observations {
  /** By order. One that never came is `undefined`. */
  answers: (Answer | undefined)[]
  /** How often each call, such as `charge 12`, reached the ledger. */
  ledger: Map<string, number>
  /** For each socket.io client, the runs that it saw finish. */
  endings: Set<string>[]
}

const isUnknown = (output: unknown) => typeof output === 'string' && output.includes('outcome is unknown')

/** Holds what the runs say against what was seen from outside. Each list of `faults` must be empty. */
export function checkClaims({ answers, ledger, endings }: Observations) {
  const faults = {
    'runs lost': [] as string[],
    'tools run twice': [...ledger].filter(([, count]) => count > 1).map(([call]) => call),
    'results that the ledger does not bear out': [] as string[],
    'endings unseen': [] as string[],
  }
  const unknown: string[] = []

  for (const [order, answer] of answers.entries()) {
    if (!answer || 'error' in answer || answer.text !== answerFor(order)) {
      faults['runs lost'].push(`order ${order}: ${JSON.stringify(answer)}`)
      continue
    }
    if (!endings.every((seen) => seen.has(answer.runId))) faults['endings unseen'].push(`order ${order}`)
    const results = answer.steps.flatMap((step) => step.toolResults)
    for (const name of toolNames) {
      const call = `${name} ${order}`
      const output = results.find((result) => result.name === name)?.output
      if (isUnknown(output)) unknown.push(call)
      else if (output !== call || !ledger.has(call)) faults['results that the ledger does not bear out'].push(call)
    }
  }
  return { faults, unknown: unknown.length, unknownButDone: unknown.filter((call) => ledger.has(call)).length }
}

import type { ReasoningEffort } from '@troupe/core'

export type Warn = (message: string) => void

/** The warning for a tuning option that was not sent. */
export const leftOut = (option: string, model: string, when?: string): string =>
  `${option} was left out: ${model} does not take it${when ? ` ${when}` : ''}.`

const efforts: readonly ReasoningEffort[] = ['none', 'low', 'medium', 'high', 'xhigh', 'max']

/** The effort to send: the wanted one, or with a warning the nearest that the model takes, if it takes any. */
export function fitEffort<Effort extends ReasoningEffort>(
  { reasoning, model }: { reasoning?: ReasoningEffort; model: string },
  taken: readonly Effort[],
  warn: Warn,
): Effort | undefined {
  if (reasoning === undefined) return undefined
  const distance = (effort: Effort) =>
    // Some reasoning was asked for, so none at all is the last resort.
    effort === 'none' && reasoning !== 'none'
      ? efforts.length
      : Math.abs(efforts.indexOf(effort) - efforts.indexOf(reasoning) - 0.1)
  const [nearest] = taken.toSorted((a, b) => distance(a) - distance(b))
  if (!nearest) warn(leftOut('reasoning', model))
  else if (nearest !== reasoning) warn(`reasoning '${reasoning}' became '${nearest}', the nearest that ${model} takes.`)
  return nearest
}

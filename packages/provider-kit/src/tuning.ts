import type { ReasoningEffort, TextRequest } from '@troupe/core'

export type Warn = (message: string) => void

/** The warning for a tuning option that was not sent. */
export const leftOut = (option: string, model: string, when?: string): string =>
  `${option} was left out: ${model} does not take it${when ? ` ${when}` : ''}.`

/** A request's `temperature` and `topP`. For a model that refuses them, neither, with a warning for each that was set. */
export function fitSampling(
  { temperature, topP, model }: Pick<TextRequest, 'temperature' | 'topP' | 'model'>,
  { refused, when }: { refused: boolean; when?: string },
  warn: Warn,
): Pick<TextRequest, 'temperature' | 'topP'> {
  if (!refused) return { temperature, topP }
  if (temperature !== undefined) warn(leftOut('temperature', model, when))
  if (topP !== undefined) warn(leftOut('topP', model, when))
  return {}
}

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

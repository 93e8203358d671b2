import { AiError } from '@troupe/core'

/** Like a spread, but an override that is `undefined` leaves the value beneath it. */
export function overlay<Base extends object, Overrides extends object>(
  base: Base,
  overrides?: Overrides,
): Base & Overrides {
  const merged = { ...base } as Base & Overrides
  for (const key in overrides) if (overrides[key] !== undefined) (merged as Overrides)[key] = overrides[key]
  return merged
}

/** Refuses any of the settings that is given and is not such a number. `Infinity` counts as whole. */
export function checkNumbers(settings: Record<string, unknown>, rule: { atLeast: number; whole?: boolean }): void {
  for (const name in settings) {
    const value = settings[name]
    if (value === undefined) continue
    if (typeof value === 'number' && value >= rule.atLeast && (!rule.whole || Math.floor(value) === value)) continue
    const given = typeof value === 'number' ? value : `a value of type ${typeof value}`
    throw new AiError(
      'config',
      `${name} must be a ${rule.whole ? 'whole ' : ''}number, ${rule.atLeast} or more; got ${given}.`,
    )
  }
}

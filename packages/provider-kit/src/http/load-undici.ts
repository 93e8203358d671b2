import type * as Undici from 'undici'

const slot = Symbol.for('undici.globalDispatcher.1')
const globals = globalThis as { [slot]?: Undici.Dispatcher }

/** The global dispatcher as versions of undici before 8 keep it. */
export const olderGlobalDispatcher = (): Undici.Dispatcher | undefined => globals[slot]

let loading: Promise<typeof Undici> | undefined

/** Imports undici, which would otherwise replace a dispatcher that the application set with an older version. */
export function loadUndici(): Promise<typeof Undici> {
  const earlier = globals[slot]
  return (loading ??= import('undici').then((undici) => {
    if (earlier) globals[slot] = earlier
    return undici
  }))
}

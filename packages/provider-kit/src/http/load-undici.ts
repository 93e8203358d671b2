import type * as Undici from 'undici'

const [slot, olderSlot] = [Symbol.for('undici.globalDispatcher.2'), Symbol.for('undici.globalDispatcher.1')]
const globals = globalThis as Record<symbol, Undici.Dispatcher | undefined>

export const globalDispatcher = (): Undici.Dispatcher | undefined => globals[slot]

/** The global dispatcher as versions of undici before 8 keep it. */
export const olderGlobalDispatcher = (): Undici.Dispatcher | undefined => globals[olderSlot]

let loading: Promise<typeof Undici> | undefined

/** Imports undici, which would otherwise replace a dispatcher that the application set with an older version. */
export function loadUndici(): Promise<typeof Undici> {
  const earlier = globals[olderSlot]
  return (loading ??= import('undici').then((undici) => {
    if (earlier) globals[olderSlot] = earlier
    return undici
  }))
}

let loadingAgent: Promise<Undici.Dispatcher> | undefined

/**
 * One `Agent` for all providers. Its own files load in a third of the time that all of undici takes, with its fetch,
 * caches and mocks. undici does not promise where they lie, so a version that moves them is loaded whole.
 */
export function loadAgent(): Promise<Undici.Dispatcher> {
  return (loadingAgent ??= Promise.all([
    // @ts-expect-error The file has no types.
    import('undici/lib/dispatcher/agent.js') as Promise<{ default: typeof Undici.Agent }>,
    // @ts-expect-error The file has no types.
    import('undici/lib/api/api-request.js') as Promise<{ default: Undici.Dispatcher['request'] }>,
  ]).then(
    ([{ default: Agent }, { default: request }]) => Object.assign(new Agent(), { request }),
    async () => new (await loadUndici()).Agent(),
  ))
}

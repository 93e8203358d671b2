import type * as Undici from 'undici'

export type UndiciModule = typeof Undici

/**
 * Where undici's README says that its versions before 8 keep the global dispatcher. Version 8 has no function that reads
 * it, and overwrites it on import, which would take the application's own `fetch` off its proxy.
 */
const olderSlot = Symbol.for('undici.globalDispatcher.1')
const globals = globalThis as { [olderSlot]?: Undici.Dispatcher; require?: unknown }

export const olderGlobalDispatcher = (): Undici.Dispatcher | undefined => globals[olderSlot]

let loading: Promise<UndiciModule> | undefined

export const loadUndici = (): Promise<UndiciModule> => (loading ??= importUndici())

async function importUndici(): Promise<UndiciModule> {
  try {
    if (typeof require === 'function') require('node:assert')
  } catch {
    // In an ESM bundle, esbuild gives undici a `require` that throws unless there is a global one to call.
    globals.require = process.getBuiltinModule('node:module').createRequire(process.execPath)
  }
  const older = globals[olderSlot]
  const undici = await import('undici')
  globals[olderSlot] = older
  return undici
}

/** A dispatcher of any version as the `dispatcher` of the global `fetch`, whose own version depends on Node's. */
export function forGlobalFetch(undici: UndiciModule, dispatcher: Undici.Dispatcher, overrides?: object): RequestInit {
  const dispatch: Undici.Dispatcher['dispatch'] = (options, handler) => {
    // With the methods of both generations, the handler suits whichever the dispatcher calls.
    const withBoth: typeof dispatch = (given, newer) =>
      dispatcher.dispatch({ ...given, ...overrides }, Object.assign(newer, handler))
    return new undici.Dispatcher1Wrapper({ dispatch: withBoth } as Undici.Dispatcher).dispatch(options, handler)
  }
  return { dispatcher: { dispatch } } as unknown as RequestInit
}

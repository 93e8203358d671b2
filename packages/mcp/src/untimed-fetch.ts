interface Dispatcher {
  dispatch(request: object, handler: unknown): boolean
}

/** Where every version of undici, Node's own among them, keeps the dispatcher that the application may have set. */
const slot = Symbol.for('undici.globalDispatcher.1')
const globals = globalThis as unknown as { [slot]: Dispatcher }

const dispatcher: Dispatcher = {
  dispatch: (request, handler) => globals[slot].dispatch({ ...request, headersTimeout: 0, bodyTimeout: 0 }, handler),
}

/** The global `fetch`, without Node's limit of 5 silent minutes. Other runtimes ignore the dispatcher. */
export const untimedFetch = (url: string | URL, init: RequestInit): Promise<Response> =>
  fetch(url, { ...init, dispatcher } as RequestInit)

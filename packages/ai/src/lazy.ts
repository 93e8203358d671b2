/** Imports a module at its first use. Asking the runtime again each time would cost more than a call should. */
export function lazy<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined
  return () => (loading ??= load())
}

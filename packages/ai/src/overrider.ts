import type { AiConfig } from './config.ts'
import type { Runtime } from './runtime.ts'

/** Given the configuration beneath it, and called again whenever another override is added or taken off. */
export type Override = (config: AiConfig) => Partial<Omit<AiConfig, 'limits'>>

/** Overrides are layers over the first configuration, so they can be taken off in any order. */
export function overrider(runtime: Runtime): (change: Override) => () => void {
  const first = runtime.config
  let layers: { change: Override }[] = []

  function use(next: typeof layers): void {
    runtime.config = next.reduce((config, { change }) => ({ ...config, ...change(config) }), first)
    layers = next
  }
  return (change) => {
    const layer = { change }
    use([...layers, layer])
    return () => use(layers.filter((each) => each !== layer))
  }
}

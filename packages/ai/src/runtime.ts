import { AiError, defaultLimits, type Limits } from '@troupe/core'
import type { AiConfig } from './config.ts'
import { Lifecycle } from './lifecycle.ts'
import { checkNumbers, overlay } from './settings-checks.ts'

/** All that one `createAi` instance holds. */
export interface Runtime {
  config: AiConfig
  limits: Limits
  lifecycle: Lifecycle
  /** Cancels each remembered run of this instance, so that it need not wait to hear from the store. */
  liveRuns: Map<string, () => void>
}

export function createRuntime(config: AiConfig): Runtime {
  for (const [name, provider] of Object.entries(config.providers ?? {})) {
    if (name.includes('/')) throw new AiError('config', `A provider's name cannot hold a slash: "${name}".`)
    if (typeof provider !== 'object' || provider === null) {
      throw new AiError('config', `providers.${name} is not a provider. Call the plugin's factory, as in ${name}().`)
    }
  }
  const limits = overlay(defaultLimits, config.limits)
  checkNumbers({ leaseMs: config.leaseMs, ...limits }, { atLeast: 1 })
  return { config, limits, lifecycle: new Lifecycle(), liveRuns: new Map() }
}

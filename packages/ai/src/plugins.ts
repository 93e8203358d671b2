import { AiError } from '@troupe/core'
import type { AiConfig } from './config.ts'

const plugins = {
  queue: { name: 'queue', from: '@troupe/queue-bullmq, or memoryQueue() from @troupe/ai/memory' },
  broadcaster: { name: 'broadcaster', from: '@troupe/broadcast-socketio or @troupe/broadcast-redis' },
  runLog: { name: 'run log', from: '@troupe/store-redis, or memoryRunLog() from @troupe/ai/memory' },
}

type Slot = keyof typeof plugins

export function pluginOf<S extends Slot>(config: AiConfig, slot: S): NonNullable<AiConfig[S]> {
  const plugin = config[slot]
  if (plugin) return plugin
  const { name, from } = plugins[slot]
  throw new AiError('config', `No ${name} is set up. Pass createAi({ ${slot} }) one from ${from}.`)
}

/** Calls one of the application's plugins, whose own errors come out as `connection`. */
export async function withPlugin<S extends Slot, T>(
  config: AiConfig,
  slot: S,
  work: (plugin: NonNullable<AiConfig[S]>) => Promise<T>,
): Promise<T> {
  try {
    return await work(pluginOf(config, slot))
  } catch (cause) {
    if (cause instanceof AiError) throw cause
    throw new AiError('connection', `The ${plugins[slot].name} failed. ${String(cause)}`, { cause })
  }
}

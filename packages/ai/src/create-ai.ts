import type { Capability, InputOf, OutputOf, QueueWorker, Schema } from '@troupe/core'
import { type Agent, createAgent } from './agents/agent.ts'
import type { AgentDefinition, AgentIdentity, AgentSettings } from './agents/settings.ts'
import { loadBroadcasting } from './broadcasting/load-broadcasting.ts'
import type { AiConfig, Providers } from './config.ts'
import { type Conversations, createConversations } from './conversations/conversations.ts'
import { work, type WorkOptions } from './jobs/worker.ts'
import { toJson } from './json-values.ts'
import type { LifecycleEvents, Listener, Wrappable, Wrapper } from './lifecycle.ts'
import { createMediaCalls, type MediaCalls } from './media/media-calls.ts'
import type { CheckedModel } from './models/model-names.ts'
import { findProvider, resolveModels } from './models/resolve-models.ts'
import { type Override, overrider } from './overrider.ts'
import { createRuntime } from './runtime.ts'

export interface Ai<P extends Providers = Providers> extends MediaCalls<P> {
  agent<ContextSchema extends Schema | undefined = undefined, OutputSchema extends Schema | undefined = undefined>(
    definition?: AgentIdentity<ContextSchema, OutputSchema> &
      NoInfer<AgentSettings<InputOf<ContextSchema>, OutputOf<ContextSchema>, P>>,
  ): Agent<
    InputOf<ContextSchema>,
    OutputSchema extends Schema ? OutputOf<OutputSchema> : undefined,
    OutputOf<ContextSchema>,
    P
  >
  conversations: Conversations
  /** Takes jobs from the queue until it is closed. */
  work(options?: WorkOptions): QueueWorker
  /** Sends one event of your own. Unlike a run's, it rejects when the broadcaster fails. */
  broadcast<Event extends { type: string }>(channel: string, event: Event): Promise<void>
  /** Checks a model's name that is known only at run time; with a capability, also that its provider has that. */
  model(name: string, capability?: Capability): CheckedModel
  /** Gives a function that removes the listener. */
  on<Name extends keyof LifecycleEvents>(name: Name, listener: Listener<Name>): () => void
  /** Runs each such piece of work inside `wrapper`, as a tracer needs to. Gives a function that removes it. */
  around<Name extends keyof Wrappable>(name: Name, wrapper: Wrapper<Name>): () => void
  /** Lays changes over the configuration, also for agents that exist. Gives a function that takes them off. */
  override(change: Override): () => void
}

/**
 * Makes an instance of Troupe. Instances share nothing.
 *
 * @example
 * const ai = createAi({ providers: { claude: anthropic() } })
 * const { text } = await ai.agent({ instructions: 'Be brief.' }).prompt('Why is the sky blue?')
 */
export function createAi<P extends Providers>(config: AiConfig<P>): Ai<P> {
  const runtime = createRuntime(config as AiConfig)
  return {
    ...(createMediaCalls(runtime) as MediaCalls<P>),
    agent: ((definition: AgentDefinition = {}) => createAgent(runtime, definition)) as Ai<P>['agent'],
    conversations: createConversations(runtime),
    work: (options) => work(runtime, options),
    async broadcast(channel, event) {
      const json = toJson(event)
      await (await loadBroadcasting()).broadcastEvent(runtime, channel, json)
    },
    model(name, capability) {
      if (capability) resolveModels(runtime.config, capability, name)
      else findProvider(runtime.config, name)
      return name as CheckedModel
    },
    on: (name, listener) => runtime.lifecycle.on(name, listener),
    around: (name, wrapper) => runtime.lifecycle.around(name, wrapper),
    override: overrider(runtime),
  }
}

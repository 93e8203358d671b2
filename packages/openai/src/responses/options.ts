import type { WireOptions } from '@troupe/core'
import type { WireEffort } from './wire.ts'

/** Fields of a Responses request. */
export interface ResponsesOptions extends WireOptions {
  /** Added to what Troupe asks for. */
  include?: string[]
  /** Added to the agent's tools: provider-side tools in their wire form. */
  tools?: { type: string; [field: string]: unknown }[]
  reasoning?: {
    effort?: WireEffort
    summary?: 'auto' | 'concise' | 'detailed' | null
    context?: 'auto' | 'current_turn' | 'all_turns'
    mode?: 'standard' | 'pro'
  }
  text?: { verbosity?: 'low' | 'medium' | 'high' }
  parallel_tool_calls?: boolean
  prompt_cache_key?: string
  prompt_cache_options?: { mode?: 'implicit' | 'explicit'; ttl?: '30m' | '12h' }
  service_tier?: 'auto' | 'default' | 'flex' | 'scale' | 'priority' | 'fast' | 'ultrafast'
  safety_identifier?: string
  metadata?: Record<string, string>
  /** Lets the provider keep the request and its reply. Default `false`. */
  store?: boolean
}

import type { SubAgent } from '@troupe/core'
import type { Runtime } from '../runtime.ts'
import type { AgentDefinition } from './settings.ts'

export interface AgentInternals {
  runtime: Runtime
  definition: AgentDefinition
}

/** A property, so that it survives the copy that `requireApproval` makes. */
export const internals = Symbol.for('troupe.agent')

export const internalsOf = (agent: SubAgent<never>) =>
  (agent as SubAgent<never> & { [internals]: AgentInternals })[internals]

import type { ConversationKey, Owner } from '@troupe/core'
import { digest } from './encoding.ts'

export const ownerKey = (owner: Owner) => digest(owner.type, owner.id)

export const agentKey = (owner: Owner, agent: string) => digest(owner.type, owner.id, agent)

export const messageKey = ({ owner, id }: ConversationKey, messageId: string) =>
  digest(owner.type, owner.id, id, messageId)

/** Selects a conversation's rows, in either table. */
export const rowsOf = ({ owner, id }: ConversationKey) => ({ conversation_key: digest(owner.type, owner.id, id) })

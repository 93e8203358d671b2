import { hash } from 'node:crypto'
import type { ConversationKey, Owner } from '@troupe/core'

/** What rows are looked up by: it is compared alike under every collation, and fits every index. */
export const digest = (...parts: string[]) => hash('sha256', JSON.stringify(parts))

export const ownerKey = (owner: Owner) => digest(owner.type, owner.id)

export const agentKey = (owner: Owner, agent: string) => digest(owner.type, owner.id, agent)

export const conversationKey = ({ owner, id }: ConversationKey) => digest(owner.type, owner.id, id)

export const messageKey = ({ owner, id }: ConversationKey, messageId: string) =>
  digest(owner.type, owner.id, id, messageId)

/** Short, since every write sends it, and it need only differ from the other leases of one conversation. */
export const leaseKey = (token: string) => digest(token).slice(0, 24)

/** The inside of a JSON string, since PostgreSQL refuses U+0000 in text. */
export const escape = (text: string) => JSON.stringify(text).slice(1, -1)

/** MySQL gives text as bytes. */
export type Text = string | Uint8Array

export type Numeric = number | string | bigint

const decoder = new TextDecoder('utf-8', { ignoreBOM: true })

export const textOf = (text: Text) => (typeof text === 'string' ? text : decoder.decode(text))

export const unescape = (text: Text): string => JSON.parse(`"${textOf(text)}"`)

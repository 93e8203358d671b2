import type { ConversationKey, Owner } from '@troupe/core'

/** Leaves no separator, brace or U+0000 in a name. */
export const encode = encodeURIComponent

/** The braces put all of an owner's keys in one slot of a cluster. */
export const ownerKey = (prefix: string, owner: Owner, rest: string) =>
  `${prefix}{${encode(owner.type)}:${encode(owner.id)}}:${rest}`

export const keysOf = (prefix: string, { owner, id }: ConversationKey) => [
  ownerKey(prefix, owner, 'conversations'),
  ownerKey(prefix, owner, 'recent'),
  ...['messages', 'by-seq', 'by-turn', 'by-kind'].map((part) => ownerKey(prefix, owner, `${part}:${encode(id)}`)),
]

/** What the index across owners calls a conversation. */
export const referenceTo = ({ owner, id }: ConversationKey) => [owner.type, owner.id, id].map(encode).join(':')

export function keyAt(reference: string): ConversationKey {
  const [type = '', ownerId = '', id = ''] = reference.split(':').map(decodeURIComponent)
  return { owner: { type, id: ownerId }, id }
}

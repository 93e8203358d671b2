import type { Reply } from '../http/reply.ts'

/** The JSON reply with `edit` applied to each of its lists whose items all pass `chosen`. */
export function editLists(
  reply: Reply,
  chosen: (item: unknown) => boolean,
  edit: (list: unknown[]) => unknown[],
): Reply {
  const body: unknown = JSON.parse(Buffer.from(reply.body).toString(), (_, value: unknown) =>
    Array.isArray(value) && value.length > 0 && value.every(chosen) ? edit(value) : value,
  )
  return { ...reply, body: Buffer.from(JSON.stringify(body)) }
}

const isIndexed = (item: unknown) => typeof item === 'object' && item !== null && 'index' in item

/** Items that carry their own `index` may come in any order. */
export const reordered = (reply: Reply) => editLists(reply, isIndexed, (list) => list.toReversed())

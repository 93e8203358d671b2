import { hash } from 'node:crypto'
import type { QueuedJob } from '@troupe/core'
import { type BullQueue, patienceMs } from './client.ts'
import { ownJob } from './lines.ts'

// BullMQ deduplicates no job that has a parent, so a job's key is held by a delayed job of its own, its claim.

export const claimName = 'key'
/** The name of a job that has a claim. */
export const keyedName = 'keyed job'

const claimOf = (id: string) => `${claimName}-${id}`

/** Takes the key for a job that is about to be added, or gives the job that holds it. Throws where it is too soon to say. */
export async function claim(queue: BullQueue, key: string, id: string, keepMs: number): Promise<QueuedJob | undefined> {
  const deduplication = { id: hash('sha256', key) }
  const added = await queue.add(claimName, id, { ...ownJob(claimOf(id), keepMs), deduplication })
  if (added.id === claimOf(id)) return undefined
  const held = await queue.getJob(added.id!)
  const holder = held && (await queue.getJob(held.data))
  if (holder?.data && !holder.finishedOn) return { id: holder.id!, payload: holder.data }
  // Its job has just ended, or was never added by a process that has died.
  if (held && (holder || held.timestamp + patienceMs < Date.now())) await release(queue, held.data)
  throw new Error('Another job holds this key, and is being added or removed.')
}

export const release = (queue: BullQueue, id: string) => queue.remove(claimOf(id))

import { AiError } from '@troupe/core'
import { type Call, type Connection, poll } from '@troupe/provider-kit'

/**
 * Reads a resource again and again until it has settled. A passing failure only skips one reading: thrown, it would
 * make the caller repeat the upload or import that is already under way.
 */
export async function waitUntil<Resource>(
  api: Connection,
  call: Call,
  { name, first, settled }: { name: string; first: Resource; settled: (resource: Resource) => boolean },
): Promise<Resource> {
  if (settled(first)) return first
  return poll(async () => {
    try {
      const resource = await api.json<Resource>(call, { path: `/${name}`, keepErrorField: true })
      return settled(resource) ? resource : undefined
    } catch (error) {
      if (error instanceof AiError && error.retryable) return undefined
      throw error
    }
  }, call)
}

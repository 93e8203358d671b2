import { type Call, type Connection, poll } from '@troupe/provider-kit'

/** Reads a resource again and again until it has settled. */
export async function waitUntil<Resource>(
  api: Connection,
  call: Call,
  { name, first, settled }: { name: string; first: Resource; settled: (resource: Resource) => boolean },
): Promise<Resource> {
  if (settled(first)) return first
  return poll(async () => {
    const resource = await api.json<Resource>(call, { path: `/${name}`, keepErrorField: true })
    return settled(resource) ? resource : undefined
  }, call)
}

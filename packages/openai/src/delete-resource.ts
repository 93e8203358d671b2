import { type ApiRequest, type Call, type Connection, isRecord, parseJson } from '@troupe/provider-kit'

/** OpenAI confirms a deletion in JSON, and Azure may do so with an empty body. */
export async function deleteResource(api: Connection, call: Call, request: ApiRequest): Promise<void> {
  const reply = await api.send(call, { ...request, method: 'DELETE' })
  const text = new TextDecoder().decode(await reply.bytes())
  if (!text) return
  const body = parseJson(text, call.limits.jsonDepth)
  if (isRecord(body) && body.error) throw api.error(call, body)
  if (!isRecord(body) || body.deleted !== true) throw api.unexpected(call, 'a confirmation of the deletion', text)
}

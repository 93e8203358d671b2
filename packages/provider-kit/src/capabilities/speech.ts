import type { Media } from '@troupe/core'
import { pcmToWav } from '../bytes.ts'
import type { Connection } from '../http/connect.ts'
import { holdsError } from '../http/failure.ts'
import type { Call } from '../http/vendor.ts'
import { parseJson } from '../json.ts'

const mediaTypes = new Map([
  ['mp3', 'audio/mpeg'],
  ['opus', 'audio/ogg'],
  ['aac', 'audio/aac'],
  ['flac', 'audio/flac'],
  ['wav', 'audio/wav'],
])

/** Posts a finished body to `/audio/speech`, and gives a playable file in any `response_format`. */
export async function requestSpeech(api: Connection, call: Call, body: { response_format?: string }): Promise<Media> {
  const reply = await api.send(call, { path: '/audio/speech', json: body })
  const bytes = await reply.bytes()
  const declared = reply.header('content-type')?.split(';')[0]?.trim().toLowerCase() ?? ''
  if (bytes.length === 0 || /^text\/|json$/.test(declared)) {
    const text = new TextDecoder().decode(bytes)
    const json = parseJson(text, call.limits.jsonDepth)
    throw json && holdsError(json) ? api.error(call, json) : api.unexpected(call, 'audio', text)
  }
  if (declared === 'audio/pcm' || (body.response_format === 'pcm' && !/wav|mpeg/.test(declared)))
    return { bytes: pcmToWav(bytes), mediaType: 'audio/wav' }
  // A server may have one format only, whatever it is asked for.
  const format = declared.replace(/^audio\/(x-)?/, '')
  const mediaType = declared.startsWith('audio/')
    ? (mediaTypes.get(format) ?? declared)
    : mediaTypes.get(body.response_format ?? 'mp3')
  return { bytes, mediaType: mediaType ?? 'application/octet-stream' }
}

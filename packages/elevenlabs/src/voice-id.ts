import { AiError } from '@troupe/core'
import type { Call, Connection } from '@troupe/provider-kit'

/** Talia and Darian, whom ElevenLabs names as successors to default voices that expire with 2026. */
const stockVoices = new Map([
  ['female', 'OZ0L6eISlOejga3XjDFt'],
  ['male', 'gOupLcAkjEnguROwi4oS'],
])

export interface VoicesPage {
  voices?: { voice_id: string; name?: string | null }[]
  has_more?: boolean
  next_page_token?: string | null
}

/** ElevenLabs takes only ids. A name is looked up each time, as each key has voices of its own. */
export async function voiceId(api: Connection, call: Call, voice: string): Promise<string> {
  const id = /^[A-Za-z0-9]{20}$/.test(voice) ? voice : stockVoices.get(voice)
  if (id) return id

  const wanted = voice.trim().toLowerCase()
  const path = `${(await api.urlFor(call)).replace(/\/v1$/, '')}/v2/voices`
  let token: string | undefined
  let namesake: string | undefined
  do {
    const query = { search: voice.trim(), page_size: 100, next_page_token: token }
    const page = await api.json<VoicesPage>(call, { path, query })
    if (!Array.isArray(page.voices)) throw api.unexpected(call, 'a list of voices', page)
    for (const { voice_id, name } of page.voices) {
      if (name?.toLowerCase() === wanted) return voice_id
      // Stock voices have names like "Talia - Warm Soft Guide".
      if (name?.toLowerCase().startsWith(`${wanted} - `)) namesake ??= voice_id
    }
    token = page.has_more && page.next_page_token !== token ? (page.next_page_token ?? undefined) : undefined
  } while (token)
  if (namesake) return namesake
  throw new AiError('invalid-request', `This ElevenLabs account has no voice named "${voice}". Add it, or pass its id.`)
}

import { AiError, type FileData } from '@troupe/core'
import { isRecord } from '../json.ts'
import type { Place } from './settings.ts'

/** A file, a scalar, a list of these (the field is repeated), or any other object (sent as JSON). */
export type FormFields = Record<string, unknown>

export interface ApiRequest {
  /** Default: POST with a body, else GET. */
  method?: string
  /** Below the base URL, or a whole URL. One on another origin is sent neither the key nor the application's headers. */
  path: string
  query?: Record<string, string | number | boolean | undefined>
  headers?: Record<string, string | undefined>
  json?: unknown
  bytes?: Uint8Array
  /** Sent as multipart. Fields that are `undefined` or `null` are left out. */
  form?: FormFields
  /** The reply's `error` field describes a resource, such as a job, and is not a failure of this request. */
  keepErrorField?: boolean
}

/** An id as one segment of a path, whatever characters it holds. */
export function pathSegment(id: string): string {
  // URLs resolve dots even when they are percent-encoded.
  if (/^\.{0,2}$/.test(id)) throw new AiError('invalid-request', `"${id}" is not an id.`)
  return encodeURIComponent(id.toWellFormed())
}

export function urlOf({ path, query = {} }: ApiRequest, place: Place): URL {
  const isWhole = /^https?:\/\//.test(path)
  const url = new URL(isWhole ? path : place.base + path)
  if (url.origin === place.origin) for (const [name, value] of place.query) url.searchParams.set(name, value)
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, String(value))
  return url
}

export interface Payload {
  body?: string | Uint8Array
  type?: string
}

export function payloadOf({ json, bytes }: ApiRequest): Payload {
  if (json === undefined) return { body: bytes, type: bytes && 'application/octet-stream' }
  try {
    return { body: JSON.stringify(json), type: 'application/json' }
  } catch (cause) {
    throw new AiError('invalid-request', 'The request cannot be written as JSON. Check providerOptions.', { cause })
  }
}

const isFile = (value: unknown): value is FileData => isRecord(value) && value.bytes instanceof Uint8Array

/** As bytes, which every client sends alike and a signature can cover. */
export async function multipart(fields: FormFields): Promise<Payload> {
  const form = new FormData()
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      if (isFile(value))
        form.append(name, new Blob([value.bytes as Uint8Array<ArrayBuffer>], { type: value.mediaType }), value.name)
      else if (value != null) form.append(name, typeof value === 'string' ? value : JSON.stringify(value))
    }
  }
  const encoded = new Response(form)
  return { type: encoded.headers.get('content-type') ?? undefined, body: new Uint8Array(await encoded.arrayBuffer()) }
}

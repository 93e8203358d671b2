import type { FileData, JsonObject } from '@troupe/core'

/** A request as it left the plugin. */
export interface SentRequest {
  method: string
  url: URL
  /** By lower-case name. */
  headers: Record<string, string>
  bytes: Uint8Array
  text: string
  /** The body, if it is JSON; else empty. */
  json: JsonObject
  /** The fields of a multipart body, in order; else empty. */
  form: { name: string; value: string | FileData }[]
  /** Resolves if the client hangs up before the reply has ended. */
  hungUp: Promise<void>
}

export async function readRequest(request: Request): Promise<SentRequest> {
  const hungUp = new Promise<void>((resolve) => request.signal.addEventListener('abort', () => resolve()))
  const bytes = Buffer.from(await request.arrayBuffer())
  const text = bytes.toString()
  const type = request.headers.get('content-type') ?? ''
  return {
    method: request.method,
    url: new URL(request.url),
    headers: Object.fromEntries(request.headers),
    bytes,
    text,
    json: text && type.startsWith('application/json') ? (JSON.parse(text) as JsonObject) : {},
    form: type.startsWith('multipart/form-data') ? await readForm(bytes, type) : [],
    hungUp,
  }
}

async function readForm(bytes: Uint8Array<ArrayBuffer>, type: string): Promise<SentRequest['form']> {
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData()
  return Promise.all(
    [...form].map(async ([name, value]) => ({
      name,
      value:
        typeof value === 'string' ? value : { bytes: await value.bytes(), mediaType: value.type, name: value.name },
    })),
  )
}

export const requestLine = ({ method, url }: { method: string; url: URL }) => `${method} ${url.pathname}`

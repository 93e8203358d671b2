export interface WireRequest {
  method: string
  url: URL
  /** By lower-case name. */
  headers: Record<string, string>
  body?: string | Uint8Array
}

export interface WireResponse {
  status: number
  header(name: string): string | undefined
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>
  /** Gives up what is unread of the body, and with it the socket. Does nothing after the body's end. */
  close(): void
}

/** Sends one request. It follows no redirect and has no time limit. */
export type Transport = (request: WireRequest, signal: AbortSignal) => Promise<WireResponse>

import type { Json } from '../json.ts'

export interface ChannelEvent {
  type: string
  [field: string]: Json | undefined
}

export interface Broadcaster {
  /** The largest event that it carries, as JSON in UTF-8; 1,000 at least. The caller shrinks larger ones. */
  maxBytes?: number
  /** Sends to those on exactly this channel. Events arrive in order if each call is awaited before the next. */
  publish(channel: string, event: ChannelEvent): Promise<void>
}

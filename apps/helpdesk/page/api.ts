import type { ChatMetadata } from '@troupe/use-chat'
import type { UIMessage } from 'ai'

export type Message = UIMessage<ChatMetadata>

export interface Session {
  model: string
  isReplay: boolean
  /** Where this member of staff's reports are broadcast. */
  channel: string
}

export interface History {
  messages: Message[]
  nextCursor?: string
}

export async function api<Body>(path: string, init?: RequestInit): Promise<Body> {
  const response = await fetch(`/api${path}`, init)
  if (!response.ok) throw new Error(await response.text(), { cause: response.status })
  return (await response.json()) as Body
}

export const chatPath = (id: string) => `/chat/${encodeURIComponent(id)}`

/** A chat that has no message yet is not known to the server. */
export const loadHistory = (id: string, cursor = '') =>
  api<History>(`${chatPath(id)}/messages?${new URLSearchParams({ cursor })}`).catch((error: Error): History => {
    if (error.cause === 404) return { messages: [] }
    throw error
  })

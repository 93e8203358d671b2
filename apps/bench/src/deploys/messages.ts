// What passes between the trial and its processes.

export interface Addresses {
  postgresUrl: string
  /** Without it, the queue is on PostgreSQL too. */
  redis?: { url: string; prefix: string }
}

export interface Request {
  /** The prompt, and its message's id. */
  order: string
  conversationId: string
  isQueued: boolean
}

export type Report =
  | { type: 'ready' }
  | { type: 'paid'; order: string }
  | { type: 'ended'; order: string; text: string }
  | { type: 'replied'; order: string; code?: string }
  | { type: 'retried'; code: string }

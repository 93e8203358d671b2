import type { Agent, MaybePromise, Participant, PendingApproval } from '@troupe/ai'

/** `extra` is the handler's second argument: whatever the framework knows of the request. */
type OfRequest<Value, Extra> = (request: Request, extra: Extra) => MaybePromise<Value>

export interface ChatSettings<Extra> {
  /** Who is asking. Nothing means 401. */
  participant: OfRequest<Participant | null | undefined, Extra>
  context?: OfRequest<unknown, Extra>
  /** Whether this request may decide these calls. By default a conversation's owner may. */
  mayDecide?: (calls: PendingApproval[], request: Request, extra: Extra) => MaybePromise<boolean>
  /** Lets editing and regenerating undo turns in which these tools ran, so that they may run again. `true` is all. */
  repeatTools?: boolean | readonly string[]
  /** Whether a file part's URL may be downloaded. By default only `data:` URLs are taken. */
  allowFileUrl?: (url: URL) => boolean
  /** Default 32 MB. */
  maxBodyBytes?: number
  /** Gets the real error, of which the browser is told only the kind. Default `console.error`. */
  onError?: (error: unknown) => void
  /** Gets a promise of each run's end, for a platform that would stop the run together with its response. */
  waitUntil?: (ended: Promise<unknown>, extra: Extra) => void
}

export type ChatOptions<ContextInput = unknown, Extra = unknown> = Omit<ChatSettings<Extra>, 'context'> &
  (undefined extends ContextInput
    ? { context?: OfRequest<ContextInput, Extra> }
    : { context: OfRequest<ContextInput, Extra> })

export type ChatAgent = Pick<Agent, 'name' | 'conversations' | 'withoutBroadcasting'>

import { AiError, type ErrorCode, errorEvent } from '@troupe/ai'

/** A request that is turned down, with a message that the browser may see. */
export class Refusal extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

const statuses: Partial<Record<ErrorCode, number>> = {
  'invalid-request': 400,
  'conversation-not-found': 404,
  'conversation-busy': 409,
  'approval-mismatch': 409,
  cancelled: 409,
  'too-large': 413,
  unsupported: 422,
}

export const hasCode = (error: unknown, ...codes: ErrorCode[]) => error instanceof AiError && codes.includes(error.code)

/** For `catch`: turns an error with this code into `undefined`. */
export const ignoring = (code: ErrorCode) => (error: unknown) => {
  if (hasCode(error, code)) return undefined
  throw error
}

/** Plain text, since the client takes the body as its error's message. */
export function refusalResponse(error: Refusal | AiError): Response {
  const { status, message } =
    error instanceof Refusal ? error : { status: statuses[error.code] ?? 500, message: errorEvent(error).message }
  return new Response(message, { status, headers: { 'cache-control': 'no-store' } })
}

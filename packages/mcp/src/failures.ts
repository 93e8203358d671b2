import {
  OAuthClientFlowError,
  OAuthError,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  UnauthorizedError,
} from '@modelcontextprotocol/client'
import { AiError, type ErrorCode, ToolError } from '@troupe/core'
import { inspect } from 'node:util'
import { replyLost } from './http-transport.ts'
import type { McpServerOptions } from './options.ts'
import type { Secrets } from './secrets.ts'

const statusOf = (error: unknown) => (error instanceof SdkHttpError ? error.status : undefined)
const chainOf = (error: unknown): Error[] => (error instanceof Error ? [error, ...chainOf(error.cause)] : [])
const hasCode = (error: unknown, code: string) => chainOf(error).some((each) => 'code' in each && each.code === code)

/** The server turned the request away unread. The specification says 404; the reference servers say 400. */
export function isUnknownSession(error: unknown): boolean {
  const status = statusOf(error)
  return status === 404 || (status === 400 && /session|not initialized/i.test(String(error)))
}

/** How long to wait, if the server turned the request away unread and said when to come back. */
export const askedWaitMs = (error: unknown): number | undefined =>
  chainOf(error).find((each): each is AiError => each instanceof AiError && each.code === 'rate-limit')?.retryAfterMs

export const isMissingProgram = (error: unknown) => hasCode(error, 'ENOENT')

function classify(error: unknown, { url }: McpServerOptions): [ErrorCode, advice: string] {
  const status = statusOf(error) ?? 0
  const isDenied = [UnauthorizedError, OAuthClientFlowError, OAuthError].some((type) => error instanceof type)
  if (isDenied || status === 401 || status === 403)
    return ['authentication', 'Check its token or headers; with OAuth, complete the sign-in and call finishAuth.']
  if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout)
    return ['timeout', 'If it is only slow, raise connectTimeoutMs.']
  if (status >= 500) return ['overloaded', 'Try again later.']
  if (status >= 300) return ['invalid-request', 'Check that url is its streamable HTTP endpoint, often /mcp.']
  if (!url && isMissingProgram(error)) return ['config', 'Check command and cwd; arguments go in args.']
  return ['connection', url ? 'Check that it runs at that url.' : 'Check its args and env.']
}

/** The error as a cause, unless the server has echoed a secret in it. */
function asCause(error: unknown, secrets: Secrets): unknown {
  const logged = inspect(error, { depth: null, maxStringLength: null })
  return secrets.hideAll(logged) === logged ? error : undefined
}

export function serverFailure(error: unknown, options: McpServerOptions, secrets: Secrets, lastWords = ''): AiError {
  const ours = chainOf(error).find((each) => each instanceof AiError)
  if (ours) return ours
  const [code, advice] = classify(error, options)
  // A path or a query may hold a key.
  const server = options.command ?? new URL(options.url).origin
  const words = secrets.hideAll([...chainOf(error).map(({ message }) => message), lastWords].join(' '))
  const message = `The MCP server ${server} failed: ${words.trim().slice(0, 2500)} (${advice})`
  return new AiError(code, message, { cause: asCause(error, secrets), status: statusOf(error) })
}

/** The model hears of the server's refusal, and of a call that may have run. What it cannot mend fails the run. */
export function callFailure(error: unknown, options: McpServerOptions, secrets: Secrets): Error {
  if (error instanceof ProtocolError && error.data !== replyLost)
    return new ToolError(secrets.hideCredentials(error.message), { cause: asCause(error, secrets) })
  const failure = serverFailure(error, options, secrets)
  if (failure.code === 'rate-limit') {
    const wait = failure.retryAfterMs ? ` It asks for a wait of ${Math.ceil(failure.retryAfterMs / 1000)} seconds.` : ''
    return new ToolError(`The server has had too many requests, and did not take this call.${wait}`, { cause: failure })
  }
  const neverArrived = failure === error || hasCode(error, 'ECONNREFUSED') || hasCode(error, 'ENOTFOUND')
  if (neverArrived || !['connection', 'overloaded'].includes(failure.code)) return failure
  const message = 'The server gave no usable reply. The call may or may not have run, so check before repeating it.'
  return new ToolError(message, { cause: failure })
}

/** Input past one of these is refused as `too-large`. */
export interface Limits {
  /** One event of a provider's stream. */
  eventBytes: number
  /** One reply, whole or streamed. */
  replyBytes: number
  /** One attachment that is downloaded or read. */
  attachmentBytes: number
  /** Nesting in a model's JSON. */
  jsonDepth: number
  /** Agents within agents. */
  agentDepth: number
}

const megabyte = 1024 * 1024

export const defaultLimits: Readonly<Limits> = {
  eventBytes: 64 * megabyte,
  replyBytes: 256 * megabyte,
  attachmentBytes: 100 * megabyte,
  jsonDepth: 256,
  agentDepth: 8,
}

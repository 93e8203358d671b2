export const exitCodes = { failed: 1, usage: 2, undecided: 3, cancelled: 130 } as const

/** Ends the command with a message and no stack. */
export class Exit extends Error {
  readonly code: number

  constructor(reason: keyof typeof exitCodes, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = exitCodes[reason]
  }
}

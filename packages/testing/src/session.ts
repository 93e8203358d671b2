import { AiError } from '@troupe/ai'
import { AssertionError } from './assertion-error.ts'

/** What the fakes of one `fakeAi` share: the mistakes that must fail the test, whoever catches their errors. */
export class Session {
  isOver = false
  #mistakes: { message: string; cause: unknown }[] = []

  /** Gives the error for the application, which nothing retries or fails over from. */
  mistake(message: string, cause?: unknown): AiError {
    this.#mistakes.push({ message, cause })
    return new AiError('config', message, { cause })
  }

  /** Throws for the mistakes that the test has not yet been told of. */
  check(): void {
    const mistakes = this.#mistakes.splice(0)
    if (mistakes.length === 0) return
    const messages = new Set(mistakes.map(({ message }) => message))
    const cause = mistakes.find((mistake) => mistake.cause !== undefined)?.cause
    throw new AssertionError([...messages].join('\n'), cause === undefined ? undefined : { cause })
  }
}

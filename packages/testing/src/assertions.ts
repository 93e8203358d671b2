import { isDeepStrictEqual } from 'node:util'
import { AssertionError } from './assertion-error.ts'
import type { Session } from './session.ts'
import { show, showCall } from './show.ts'

/** A call's main text, a pattern for that text, some of the call's fields, or a predicate. */
export type Match<Call> = string | RegExp | Partial<Call> | ((call: Call) => boolean | undefined)

/** For the verb `Queued`: `queued`, `assertQueued`, `assertQueuedTimes`, `assertNotQueued` and `assertNothingQueued`. */
export type Assertions<Verb extends string, Call, None extends string = 'Nothing'> = Readonly<
  Record<Uncapitalize<Verb>, readonly Call[]> &
    Record<`assert${Verb}`, (match?: Match<Call>) => void> &
    Record<`assert${Verb}Times`, (times: number, match?: Match<Call>) => void> &
    Record<`assertNot${Verb}`, (match: Match<Call>) => void> &
    Record<`assert${None}${Verb}`, () => void>
>

export interface Subject<Call> {
  session: Session
  label: string
  /** Grows as calls are made. */
  calls: readonly Call[]
  /** What a string or a pattern is compared with. Any one may match. */
  texts: (call: Call) => readonly unknown[]
}

export function assertionsOf<Verb extends string, Call extends object, None extends string = 'Nothing'>(
  verb: Verb,
  { session, label, calls, texts }: Subject<Call>,
  none = 'Nothing' as None,
): Assertions<Verb, Call, None> {
  const done = verb.toLowerCase()

  function matches(call: Call, match: Match<Call> | undefined): boolean {
    if (typeof match === 'string') return texts(call).includes(match)
    if (match instanceof RegExp) return texts(call).some((text) => typeof text === 'string' && text.search(match) >= 0)
    if (typeof match !== 'function') {
      return Object.entries(match ?? {}).every(([key, value]) => isDeepStrictEqual(call[key as keyof Call], value))
    }
    const verdict: unknown = match(call)
    if (verdict instanceof Promise) throw new TypeError('A predicate cannot be async: its promise would always match.')
    return Boolean(verdict)
  }

  /** `assertion` is left out of the stack, so that a failure points at the test's own line. */
  function expectCount(assertion: (...args: never[]) => void, times: number | 'some', match?: Match<Call>): void {
    session.check()
    const count = calls.filter((call) => matches(call, match)).length
    if (times === 'some' ? count > 0 : count === times) return
    const wanted = times === 'some' ? 'at least 1' : times
    const matching = match === undefined ? '' : ` matching ${typeof match === 'function' ? String(match) : show(match)}`
    const happened = calls.map((call, at) => `\n  ${at + 1}. ${showCall(call)}`).join('')
    const listing = happened ? `All that was ${done}:${happened}` : `Nothing was ${done}.`
    const error = new AssertionError(`${label}: expected ${wanted} ${done}${matching}, and found ${count}. ${listing}`)
    Error.captureStackTrace(error, assertion)
    throw error
  }

  const some = (match?: Match<Call>): void => expectCount(some, 'some', match)
  const exactly = (times: number, match?: Match<Call>): void => expectCount(exactly, times, match)
  const not = (match?: Match<Call>): void => expectCount(not, 0, match)
  return {
    [done]: calls,
    [`assert${verb}`]: some,
    [`assert${verb}Times`]: exactly,
    [`assertNot${verb}`]: not,
    [`assert${none}${verb}`]: not,
  } as Assertions<Verb, Call, None>
}

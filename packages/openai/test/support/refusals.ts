import { replay } from '@troupe/contract-tests'

/** The error of a call that must fail before it sends anything. */
export const refusalOf = (act) =>
  replay([], (endpoint) =>
    act(endpoint).then(
      () => undefined,
      (error) => error,
    ),
  )

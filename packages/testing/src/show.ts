import { inspect } from 'node:util'

/** A value on one line, for a failure's message. */
export const show = (value: unknown) =>
  inspect(value, { depth: 3, breakLength: Infinity, compact: true, maxArrayLength: 10, maxStringLength: 500 })

/** A call without the fields that it left empty, and without those that would bury the rest. */
export function showCall(call: object): string {
  const isEmpty = (value: unknown) =>
    value === undefined || value === '' || (Array.isArray(value) && value.length === 0)
  const bulky = ['requests', 'request', 'bytes']
  return show(
    Object.fromEntries(Object.entries(call).filter(([key, value]) => !isEmpty(value) && !bulky.includes(key))),
  )
}

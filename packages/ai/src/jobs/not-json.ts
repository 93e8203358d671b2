/** The path of the first value that JSON would change or lose, if there is one. An `undefined` field is just absent. */
export function notJsonAt(value: unknown, path: string, above: unknown[] = []): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return undefined
  if (typeof value !== 'object' || above.includes(value)) return path
  const isList = Array.isArray(value)
  const prototype: unknown = Object.getPrototypeOf(value)
  if (!isList && prototype !== null && Object.getPrototypeOf(prototype) !== null) return path
  for (const [key, child] of Object.entries(value)) {
    if (child === undefined && !isList) continue
    const found = notJsonAt(child, `${path}.${key}`, [...above, value])
    if (found) return found
  }
  return undefined
}

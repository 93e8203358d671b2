/** The first of these variables that is not blank, without the space around it. */
export function fromEnvironment(...names: readonly string[]): string | undefined {
  const variables = (globalThis as { process?: { env: Record<string, string | undefined> } }).process?.env
  for (const name of names) {
    const value = variables?.[name]?.trim()
    if (value) return value
  }
  return undefined
}

import { type JsonSchema, type Tool, ToolError, type ToolSettings } from '@troupe/core'

export const pathField = { type: 'string', description: 'A relative path, such as notes/a.txt.' }

// In our own words, since the system's hold the path on this machine.
const mistakes: Record<string, string> = {
  EISDIR: 'That path is a folder.',
  ENOTDIR: 'A part of that path is a file, not a folder.',
  EEXIST: 'A part of that path is a file, not a folder.',
  ENAMETOOLONG: 'That path is too long.',
  KeyTooLongError: 'That path is too long.',
  EACCES: 'The storage denies access to that path.',
}

function mistakeIn(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined
  return mistakes[(error as { code?: string }).code ?? error.name] ?? mistakeIn(error.cause)
}

/** A tool whose mistaken paths go back to the model. A disk that is down fails the run. */
export function fileTool<Input>(
  definition: ToolSettings<Input, unknown, unknown> & { fields: Record<string, JsonSchema>; required: string[] },
): Tool<Input, unknown, unknown> {
  const { fields, required, execute, ...settings } = definition
  return {
    ...settings,
    kind: 'function',
    input: { type: 'object', properties: fields, required, additionalProperties: false },
    async execute(input, scope) {
      try {
        return await execute(input, scope)
      } catch (cause) {
        const mistake = mistakeIn(cause)
        throw mistake ? new ToolError(mistake, { cause }) : cause
      }
    },
  }
}

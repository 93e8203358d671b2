import { AiError } from '@troupe/core'

function describe(error: unknown) {
  const {
    code = '',
    message = '',
    sqlMessage,
  }: { code?: unknown; message?: string; sqlMessage?: string } = Object(error)
  // knex puts the statement, with the user's text, before the database's own words.
  const words = sqlMessage ?? message.split(' - ').at(-1)!
  return { code: String(code), words: words || String(code) }
}

/** The database undid the work because of a rival, so doing it again is safe. */
export const isContention = (error: unknown) =>
  /^(SQLITE_BUSY|SQLITE_LOCKED|ER_LOCK_DEADLOCK|ER_CHECKREAD|40001|40P01)/.test(describe(error).code)

export function missingPart(error: unknown): 'table' | 'column' | undefined {
  const { code, words } = describe(error)
  if (code === '42P01' || code === 'ER_NO_SUCH_TABLE' || words.includes('no such table')) return 'table'
  if (code === '42703' || code === 'ER_BAD_FIELD_ERROR' || words.includes('no such column')) return 'column'
  return undefined
}

export function toAiError(cause: unknown): AiError {
  if (cause instanceof AiError) return cause
  const { words } = describe(cause)
  if (!missingPart(cause)) return new AiError('connection', `The database failed: ${words}`, { cause })
  return new AiError(
    'config',
    `Troupe's tables are not set up (${words}). Run \`await migrate(db)\` from @troupe/store-knex, or add its ` +
      '`migration(1)` to your knex migrations. If you renamed the tables, pass the same `tables` there.',
    { cause },
  )
}

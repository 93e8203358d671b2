import { hash } from 'node:crypto'

/** What rows are looked up by: it is compared alike under every collation, and fits every index. */
export const digest = (...parts: string[]) => hash('sha256', JSON.stringify(parts))

/** The inside of a JSON string, since PostgreSQL refuses U+0000 in text. */
export const escape = (text: string) => JSON.stringify(text).slice(1, -1)

/** MySQL gives text as bytes. */
export type Text = string | Buffer

export const unescape = (text: Text): string => JSON.parse(`"${text.toString()}"`)

import { AiError } from '@troupe/core'

/** A text that is sent apart from the statement. On PostgreSQL it is sent once, however often the statement uses it. */
interface Parameter {
  value: string
}

/** A statement, or a piece of one. */
export class Sql {
  readonly parts: (string | Parameter)[]

  constructor(parts: (string | Parameter)[]) {
    this.parts = parts
  }

  /** `isNumbered` chooses `$1` over `?`. */
  compile(isNumbered: boolean): [text: string, values: string[]] {
    const numbers = new Map<Parameter, number>()
    const values: string[] = []
    let text = ''
    for (const part of this.parts) {
      if (typeof part === 'string') {
        text += part
        continue
      }
      if (!isNumbered || !numbers.has(part)) numbers.set(part, values.push(part.value))
      text += isNumbered ? `$${numbers.get(part)}` : '?'
    }
    return [text, values]
  }
}

/** A string becomes a parameter, a number is written out, and `false` or `undefined` leaves nothing. */
export type Piece = Sql | string | number | false | undefined

/** SQL as it is. Never for a user's text. */
export const raw = (text: string) => new Sql([text])

function append(parts: Sql['parts'], piece: Piece) {
  if (piece === false || piece === undefined) return
  if (piece instanceof Sql) for (const part of piece.parts) parts.push(part)
  else if (typeof piece !== 'number') parts.push({ value: piece })
  else if (Number.isSafeInteger(piece)) parts.push(piece < 0 ? `(${piece})` : String(piece))
  else throw new AiError('invalid-request', `The store needs a whole number, and got ${piece}.`)
}

const squeezed = new WeakMap<TemplateStringsArray, string[]>()

const squeeze = (text: string) => text.replace(/\s+/g, ' ').replace(/ ?([(),=<>+]) ?/g, '$1')

/** Needless spaces are left out, since no statement is prepared and each write sends its whole text. */
export function sql(template: TemplateStringsArray, ...pieces: Piece[]): Sql {
  let texts = squeezed.get(template)
  if (!texts) squeezed.set(template, (texts = template.map(squeeze)))
  const parts: Sql['parts'] = []
  for (const [index, text] of texts.entries()) {
    parts.push(text)
    append(parts, pieces[index])
  }
  return new Sql(parts)
}

export function join(pieces: Piece[], separator = ','): Sql {
  const parts: Sql['parts'] = []
  for (const piece of pieces) {
    if (piece === false || piece === undefined) continue
    if (parts.length > 0) parts.push(separator)
    append(parts, piece)
  }
  return new Sql(parts)
}

export const all = (...conditions: Piece[]) => join(conditions, ' and ')

/** A count or bound that the databases take, in place of `Infinity`. */
export const finite = (count: number) => Math.min(count, Number.MAX_SAFE_INTEGER)

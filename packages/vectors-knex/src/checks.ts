import { AiError } from '@troupe/core'
import type { SearchTarget, Vector } from './options.ts'

const shown = (value: unknown) => (typeof value === 'string' ? `the text "${value}"` : String(value))

export function checkCount(name: string, value: number): void {
  if (!Number.isInteger(value) || value < 1)
    throw new AiError('config', `${name} must be a whole number, 1 or more; got ${shown(value)}.`)
}

export function checkRange(name: string, value: number, lowest: number, highest: number): void {
  if (typeof value !== 'number' || !(value >= lowest && value <= highest))
    throw new AiError('config', `${name} must be a number from ${lowest} to ${highest}; got ${shown(value)}.`)
}

export function checkTarget({ table, column, limit, minSimilarity }: SearchTarget): void {
  if (!table || !column) throw new AiError('config', 'A search needs a table and its vector column.')
  if (limit !== undefined) checkCount('limit', limit)
  if (minSimilarity !== undefined) checkRange('minSimilarity', minSimilarity, -1, 1)
}

export function checkColumns({ table, columns }: SearchTarget): void {
  if (Array.isArray(columns) && columns.length > 0) return
  throw new AiError(
    'config',
    `Name the columns of "${table}" that the model and its user may see, as in columns: ['id', 'body'].`,
  )
}

export function checkVector(vector: Vector, dimensions: number): Vector {
  const refuse = (problem: string) => new AiError('invalid-request', problem)
  if (!Array.isArray(vector) && !(vector instanceof Float32Array))
    throw refuse('A vector is a list of numbers. For a text, get one from embedQuery(text).')
  const numbers: unknown[] = Array.from(vector)
  if (!numbers.every((each) => typeof each === 'number' && Number.isFinite(Math.fround(each))))
    throw refuse('A vector must hold only finite numbers. Pass one of the embeddings, not their list.')
  if (numbers.length !== dimensions) {
    throw refuse(
      `The vector has ${numbers.length} dimensions, but ${dimensions} are expected. Embed with the model and dimensions that the column was made for.`,
    )
  }
  if (numbers.every((each) => each === 0)) throw refuse('A vector of zeros has no direction, so no cosine distance.')
  return vector
}

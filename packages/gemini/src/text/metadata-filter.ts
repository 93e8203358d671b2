import { AiError, type MetadataFilter, type MetadataValue } from '@troupe/core'
import { storedText } from '../stored-text.ts'

const plainKey = /^(?!(AND|OR|NOT)$)[\p{L}_][\p{L}\p{N}_-]*$/u

const invalid = (problem: string) => new AiError('invalid-request', `The "where" of fileSearch ${problem}`)

/** Writes a filter in Google's filter language (AIP-160), in which no key or value can become syntax. */
export function metadataFilter(where: MetadataFilter): string {
  return Object.entries(where)
    .flatMap(([key, condition]) => {
      if (!plainKey.test(key)) {
        throw invalid(`has the key ${JSON.stringify(key)}. Gemini filters by keys of letters, digits, "_" and "-".`)
      }
      const tests =
        typeof condition === 'object' && condition ? Object.entries(condition) : [['eq', condition] as const]
      if (tests.length === 0) throw invalid(`has no condition for "${key}". Give it eq, ne, in or notIn.`)
      return tests.flatMap(([operator, operand]) => clauses(key, operator, operand))
    })
    .join(' AND ')
}

function clauses(key: string, operator: string, operand: MetadataValue | MetadataValue[]): string[] {
  const equal = (value: unknown) => `${key} = ${literal(key, value)}`
  const unequal = (value: unknown) => `${key} != ${literal(key, value)}`
  if (operator === 'eq') return [equal(operand)]
  if (operator === 'ne') return [unequal(operand)]
  if (operator === 'notIn' && Array.isArray(operand)) return operand.map(unequal)
  if (operator === 'in' && Array.isArray(operand)) {
    // The language has no "false", and leaving an empty list out would match every document.
    return operand.length > 0 ? [`(${operand.map(equal).join(' OR ')})`] : [equal(''), unequal('')]
  }
  throw invalid(`cannot use "${operator}" for "${key}". Use eq or ne with a value, or in or notIn with a list.`)
}

function literal(key: string, value: unknown): string {
  if (typeof value === 'number' && Number.isFinite(value)) return String(value)
  if (typeof value !== 'string' && typeof value !== 'boolean') {
    throw invalid(`has a value for "${key}" that is no string, finite number or boolean.`)
  }
  return JSON.stringify(storedText(value))
}

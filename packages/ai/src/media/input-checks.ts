import { AiError } from '@troupe/core'

export function checkText(name: string, text: unknown): string {
  if (typeof text === 'string' && text.trim()) return text.toWellFormed()
  throw new AiError('invalid-request', `${name} must be a string that is not empty.`)
}

export function checkChoice(name: string, value: string | undefined, choices: string[]): void {
  if (value === undefined || choices.includes(value)) return
  throw new AiError('invalid-request', `${name} must be one of ${choices.join(', ')}; got ${JSON.stringify(value)}.`)
}

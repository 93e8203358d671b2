import { posix } from 'node:path'
import { Script } from 'node:vm'
import { InvalidArgumentError } from '@commander-js/extra-typings'
import { camelCase, capitalCase, constantCase, kebabCase, pascalCase, snakeCase } from 'change-case'
import { Exit } from './exit.ts'

/** What the templates import or declare. */
const taken = ['ai', 'tool', 'z', 'test', 'connect', 'text', 'api', 'options', 'process', 'undefined']

/** The same for all ways of typing one name: `OpenAI`, `open-ai` and `open_ai`. */
export const looseName = (typed: string) => typed.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** A parser for an option that takes one of these, however it is spelled. */
export const oneOf =
  <Choice extends string>(choices: readonly Choice[], aliases: Record<string, Choice> = {}) =>
  (typed: string): Choice => {
    const name = looseName(typed)
    const found = Object.hasOwn(aliases, name) ? aliases[name] : choices.find((choice) => looseName(choice) === name)
    if (found) return found
    throw new InvalidArgumentError(`"${typed}" is none of ${choices.join(', ')}.`)
  }

/** Every form of a name such as `SalesCoach`, `sales coach` or `billing/sales-coach.ts`. */
export function namesOf(typed: string, noun: string) {
  const path = typed
    .trim()
    .replace(/\.[cm]?[jt]s$/, '')
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
  const parts = path.split(/[\\/]/).map((part) => kebabCase(part))
  if (!parts.every((part) => /^[a-z][a-z\d-]{0,63}$/.test(part))) {
    throw new Exit(
      'usage',
      `"${typed}" cannot be a name. Use up to 64 Latin letters and digits, beginning with a letter.`,
    )
  }
  const kebab = parts.at(-1)!
  const camel = camelCase(kebab, { mergeAmbiguousCharacters: true })
  return {
    path: posix.join(...parts),
    kebab,
    snake: snakeCase(kebab),
    constant: constantCase(kebab),
    title: capitalCase(kebab),
    pascal: pascalCase(kebab, { mergeAmbiguousCharacters: true }),
    identifier: isFree(camel) ? camel : camel + pascalCase(noun),
  }
}

function isFree(identifier: string): boolean {
  try {
    new Script(`'use strict'; async () => { let ${identifier} }`)
    return !taken.includes(identifier)
  } catch {
    return false
  }
}

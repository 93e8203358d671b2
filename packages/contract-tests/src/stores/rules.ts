import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'

export interface SuiteOptions<Subject> {
  /** The runner's `test`, from Vitest, Jest, `node:test` or any other. */
  test: (name: string, run: () => Promise<void>) => unknown
  /** Called for each test. What it gives need not be empty: every test uses keys of its own. */
  create: () => Subject | Promise<Subject>
  /** Called after each test, with what `create` gave. */
  close?(this: void, subject: Subject): unknown
}

/** Each rule of a contract, in words, with its check. */
export type Rules<Subject> = Record<string, (subject: Subject) => Promise<void>>

export function testRules<Subject>(rules: Rules<Subject>, { test, create, close }: SuiteOptions<Subject>) {
  for (const [rule, check] of Object.entries(rules)) {
    test(rule, async () => {
      const subject = await create()
      try {
        await check(subject)
      } catch (cause) {
        const detail = cause instanceof Error ? cause.message : String(cause)
        throw new Error(`Broken rule: ${rule}\n${detail.slice(0, 2000)}`, { cause })
      } finally {
        await close?.(subject)
      }
    })
  }
}

/** Waits for something that time brings about, so that a slow machine fails no test. */
export async function eventually(holds: () => Promise<boolean>, what: string, withinMs = 2000) {
  const deadline = Date.now() + withinMs
  for (let late = false; !(await holds()); await sleep(5)) {
    assert.ok(!late, `Waited in vain until ${what}.`)
    late = Date.now() > deadline
  }
}

export const range = (count: number, from = 1) => Array.from({ length: count }, (_, index) => from + index)

/** Strings that a collation, an encoding or a careless separator would take for one another. */
export const asciiLookalikes = [
  'a',
  'A',
  'a ',
  ' a',
  'a\0',
  'a\0b',
  'a\\u0000',
  'a%00',
  'a%',
  'a_',
  'a:',
  '{a}',
  '1',
  '01',
  '1.0',
  `'"?\\`,
  '__proto__',
]

export const lookalikes = [...asciiLookalikes, '\u00e1', 'a\u0301', '😀', '😁', '\ufeffa']

export const awkwardText = `\ufeff Ünï 😀 \0 \\u0000 '"\\ ? $1 \r\n\u2028 `

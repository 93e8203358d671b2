import { expect, test } from 'vitest'
import { checkClaims } from '../src/deploys/claims.ts'

const first = 'a;"paid a";'
const sound = { conversations: [['a', 'b']], ledger: ['a', 'b'], answers: { a: first, b: `${first}b;"paid b";` } }

test.each([
  [{}, []],
  [{ answers: { a: first } }, ['runs lost or wrongly answered']],
  [{ ledger: ['a', 'a', 'b'] }, ['tools run twice']],
  [{ ledger: ['b'] }, ['tools never run']],
  [{ ledger: ['b', 'a'] }, ['prompts out of order']],
  [
    { answers: { a: first, b: `${first}b;"Its outcome is unknown.";` } },
    ['runs lost or wrongly answered', 'outcomes unknown'],
  ],
])('the trial of deploys finds in %j: %j', (change, found) => {
  const { answers, ...rest } = { ...sound, ...change }
  const faults = checkClaims({ ...rest, answers: new Map(Object.entries(answers)) })
  expect(Object.keys(faults).filter((claim) => faults[claim].length > 0)).toEqual(found)
})

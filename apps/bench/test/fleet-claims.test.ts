import { expect, test } from 'vitest'
import { checkClaims } from '../src/fleet/claims.ts'

const answer = (order, outputs = {}) => ({
  runId: `run-${order}`,
  text: `Order ${order} is on its way.`,
  steps: [
    {
      toolResults: ['reserve', 'charge', 'ship'].map((name) => ({ name, output: outputs[name] ?? `${name} ${order}` })),
    },
  ],
})

test('the fleet’s check finds each kind of fault, and counts unknown outcomes apart', () => {
  const unknown = 'Its outcome is unknown.'
  const report = checkClaims({
    answers: [answer(0), answer(1, { reserve: unknown, ship: unknown }), { error: 'Gone.' }, undefined],
    ledger: new Map(Object.entries({ 'reserve 0': 1, 'charge 0': 2, 'reserve 1': 1, 'charge 1': 1 })),
    endings: [new Set(['run-0', 'run-1']), new Set(['run-0'])],
  })
  expect(report).toEqual({
    faults: {
      'runs lost': ['order 2: {"error":"Gone."}', 'order 3: undefined'],
      'tools run twice': ['charge 0'],
      'results that the ledger does not bear out': ['ship 0'],
      'endings unseen': ['order 1'],
    },
    unknown: 2,
    unknownButDone: 1,
  })
})

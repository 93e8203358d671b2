import { mergeTextOptions, parseExact, parseJson } from '@troupe/provider-kit/json'
import { describe, expect, test } from 'vitest'

describe('parseExact', () => {
  test.each([
    '1234567890123456789',
    '-9007199254740993',
    '1234567890123456768',
    '12345678901234567.0',
    '0.12345678901234567890123',
    '1234567890123456.7',
    '1e999',
    '-1.5E+400',
    '1e-999',
  ])('keeps the digits of %s, which a double would change', (digits) => {
    expect(parseExact(digits)).toBe(digits)
    expect(parseExact(`{"a": [1, ${digits}], "b":\n${digits}}`)).toEqual({ a: [1, digits], b: digits })
  })

  test.each([
    '9007199254740991',
    '0.30000000000000004',
    '0.10000000000000001',
    '-122.41941550000001',
    '1.7976931348623157e308',
    '5e-324',
    '100000000000000000000000',
    '1.50000000000000000000',
    '0.00000000000000000000',
    '0e999',
  ])('leaves %s a number', (digits) => {
    expect(parseExact(`[${digits}]`)).toEqual([Number(digits)])
  })

  test('leaves strings alone, and throws on text that is not JSON', () => {
    expect(parseExact('["a:1234567890123456789", 1]')).toEqual(['a:1234567890123456789', 1])
    expect(() => parseExact('[1234567890123456789')).toThrow(SyntaxError)
  })
})

test.each(['arguments', 'args', 'input'])("a reply's %s are exact, and its other numbers stay numbers", (field) => {
  const long = '0.12345678901234567890123'
  const text = `{"calls":[{"${field}": {"ids":[1234567890123456789]}}],"logprob":${long},"ms":{"input":${long}}}`
  expect(parseJson(text, 64)).toEqual({
    calls: [{ [field]: { ids: ['1234567890123456789'] } }],
    logprob: Number(long),
    ms: { input: Number(long) },
  })
})

describe('mergeTextOptions', () => {
  test("adds the options' tools to the agent's", () => {
    expect(mergeTextOptions({ tools: ['a'], n: 1 }, { tools: ['b'], n: 2 })).toEqual({ tools: ['a', 'b'], n: 2 })
    expect(mergeTextOptions({ tools: undefined }, { tools: ['b'] })).toEqual({ tools: ['b'] })
    expect(mergeTextOptions({}, { tools: [] })).toEqual({})
  })

  test('refuses tools that are not a list', () => {
    expect(() => mergeTextOptions({}, { tools: { type: 'x' } })).toThrow('providerOptions.tools must be a list')
  })
})

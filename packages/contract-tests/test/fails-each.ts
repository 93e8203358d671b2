import { expect, test } from 'vitest'

/** Runs the one rule whose name holds `words`. */
function check(suite, words, create) {
  const rules = []
  suite({ test: (name, run) => name.includes(words) && rules.push(run), create })
  expect(rules).toHaveLength(1)
  return rules[0]()
}

export function failsEach(suite, sound, faults) {
  test.concurrent.each(faults)(`${suite.name} fails one that %s`, async (_, rule, fault) => {
    await check(suite, rule, sound)
    const broken = () => {
      const inner = sound()
      return { ...inner, ...fault(inner) }
    }
    await expect(check(suite, rule, broken)).rejects.toThrow(new RegExp(`^Broken rule: .*${rule}`))
  })
}

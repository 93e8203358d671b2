import type { ModelRules } from './responses/dialect.ts'

const reasoner = (efforts: ModelRules['efforts'], defaultEffort?: 'none'): ModelRules => ({
  efforts,
  defaultEffort,
  fixedSampling: true,
  minTokens: 16,
})

const families: [RegExp, ModelRules][] = [
  [/^gpt-(6(\.[23])?-astra|6\.[12]-sol)$/, reasoner(['low', 'medium', 'high', 'xhigh', 'max'])],
  [
    /^gpt-(6-luna|6-sol|6\.1-terra|5\.6(-luna|-sol|-terra)?)$/,
    reasoner(['none', 'low', 'medium', 'high', 'xhigh', 'max']),
  ],
  [/^gpt-(5\.5|5\.3-codex|5\.1-codex-max)$/, reasoner(['none', 'low', 'medium', 'high', 'xhigh'])],
  [/^gpt-5\.(2|4(-mini|-nano)?)$/, reasoner(['none', 'low', 'medium', 'high', 'xhigh'], 'none')],
  [/^gpt-5\.[245]-pro$/, reasoner(['medium', 'high', 'xhigh'])],
  [/^gpt-5\.2-codex$/, reasoner(['low', 'medium', 'high', 'xhigh'])],
  [/^gpt-5\.1$/, reasoner(['none', 'low', 'medium', 'high'], 'none')],
  [/^gpt-5-pro$/, reasoner(['high'])],
  [/^(gpt-5(-mini|-nano)?|o1|o3|o[34]-mini)$/, reasoner(['low', 'medium', 'high'])],
  [/^gpt-[\d.]+-chat(-latest)?$/, { encrypts: false }],
  [/^gpt-(4o(-mini)?|4\.1(-mini|-nano)?|4-turbo|4|3\.5-turbo)$/, { efforts: [], reasons: false, minTokens: 16 }],
]

/** What one of OpenAI's models refuses. A snapshot or fine-tune follows its base; any other name has no rules. */
export function openaiModelRules(model: string): ModelRules {
  const base = model.replace(/^ft:([^:]+):.*/, '$1').replace(/-\d{4}-\d\d-\d\d$/, '')
  return families.find(([family]) => family.test(base))?.[1] ?? {}
}

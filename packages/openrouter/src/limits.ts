import { limitsByName } from '@troupe/provider-kit'

/** Open models are missing on purpose: their windows differ from one upstream to the next. */
export const limits = limitsByName([
  [/^anthropic\/claude-([a-z]+-5|(sonnet|opus)-4\.[6-9])/, 1_000_000, 128_000],
  [/^anthropic\/claude-(haiku|opus)-4\.5/, 200_000, 64_000],
  [/^openai\/gpt-(6(\.[1-3])?-(astra|luna|sol|terra)|5\.6-(luna|sol|terra)|5\.[45](-pro)?)(:|$)/, 922_000, 128_000],
  [/^openai\/gpt-(5(\.[1-3])?(-codex)?|5(\.4)?-(mini|nano))(:|$)/, 272_000, 128_000],
  [/^openai\/gpt-4\.1(-mini|-nano)?(:|$)/, 1_047_576, 32_768],
  [/^openai\/gpt-4o(-mini)?(:|$)/, 128_000, 16_384],
  [/^google\/gemini-(2\.5|3(\.\d)?)-(flash(-lite)?|pro)(-preview)?(:|$)/, 1_048_576, 65_536],
  [/^google\/gemini-4-(argon|carbon|hydrogen|neon)(:|$)/, 1_048_576],
  [/^x-ai\/grok-4\.[5-7](:|$)/, 500_000],
  [/^x-ai\/grok-4\.3(:|$)/, 1_000_000],
])

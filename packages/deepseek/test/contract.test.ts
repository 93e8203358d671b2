import { textSuite } from '@troupe/contract-tests'
import { fixture } from '@troupe/test-support'
import { chatReply, openAiUsage } from '@troupe/test-support/chat'
import { test } from 'vitest'
import { deepseek } from '../src/index.ts'

const closing = (usage) => ({
  usage: { ...openAiUsage(usage), prompt_tokens_details: undefined, prompt_cache_hit_tokens: usage.cachedInputTokens },
})

textSuite({
  test,
  create: deepseek,
  model: 'deepseek-v4-flash-vision-exp',
  fixture: fixture('deepseek/text'),
  written: {
    from: 'the types of @ai-sdk/deepseek 3.0.94',
    reply: (script, request) => chatReply(script, request, { closing }),
  },
})

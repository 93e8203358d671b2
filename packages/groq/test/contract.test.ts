import { json, textSuite, transcriptionSuite } from '@troupe/contract-tests'
import { fixture } from '@troupe/test-support'
import { chatReply, openAiUsage } from '@troupe/test-support/chat'
import { test } from 'vitest'
import { groq } from '../src/index.ts'

const from = 'the types of groq-sdk 1.6.0'
const wire = {
  thinking: ({ text }) => [{ reasoning: text }],
  closing: (usage, isStream) => (isStream ? { x_groq: { usage: openAiUsage(usage) } } : { usage: openAiUsage(usage) }),
}

textSuite({
  test,
  create: groq,
  model: 'qwen/qwen3.8-27b',
  fixture: fixture('groq/text'),
  written: { from, reply: (script, request) => chatReply(script, request, wire) },
})

transcriptionSuite({
  test,
  create: groq,
  fixture: fixture('groq/transcription'),
  written: {
    from,
    reply: ({ text, segments }) =>
      json({ text, segments: segments.map(({ speaker: _speaker, ...segment }) => segment) }),
  },
  omit: { speakers: 'Groq cannot tell speakers apart.' },
})

import { recordingsSuite } from '@troupe/recordings'
import { echo } from '@troupe/test-support/chat'
import { test } from 'vitest'
import { groq } from '../src/index.ts'

recordingsSuite({
  test,
  folder: 'groq',
  dialects: ['chat-completions', 'transcription'],
  create: groq,
  echo,
  unseenFields: { reasoning_format: 'In the types of groq-sdk.' },
  knownWrong: {
    'text-stream-error-200-gpt-oss-120b-bc644#1 loop':
      'The recording client sent reasoning back as <think> text. Groq has a field for it.',
  },
})

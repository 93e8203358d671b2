import { recordingsSuite } from '@troupe/recordings'
import { echo } from '@troupe/test-support/chat'
import { test } from 'vitest'
import { mistral } from '../src/index.ts'

recordingsSuite({
  test,
  folder: 'mistral',
  dialects: ['chat-completions', 'embeddings', 'transcription'],
  create: mistral,
  echo,
  unseenFields: { timestamp_granularities: 'Mistral’s own SDK sends it without brackets.' },
})

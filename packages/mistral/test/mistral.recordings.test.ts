import { recordingsSuite } from '@troupe/recordings'
import { test } from 'vitest'
import { echo } from '../../openai-compatible/test/support/echo.ts'
import { mistral } from '../src/index.ts'

recordingsSuite({
  test,
  folder: 'mistral',
  dialects: ['chat-completions', 'embeddings', 'transcription'],
  create: mistral,
  echo,
  unseenFields: { timestamp_granularities: 'Mistral’s own SDK sends it without brackets.' },
})

import { recordingsSuite } from '@troupe/recordings'
import { echo } from '@troupe/test-support/chat'
import { test } from 'vitest'
import { deepseek } from '../src/index.ts'

recordingsSuite({
  test,
  folder: 'deepseek',
  dialects: ['chat-completions'],
  create: deepseek,
  echo,
  knownWrong: {
    'text-parallel-tools-deepseek-reasoner-e9fcb#0 loop':
      'The recording client added a reply and a call of its own making to the history.',
  },
})

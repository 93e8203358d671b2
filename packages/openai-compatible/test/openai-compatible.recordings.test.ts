import { recordingsSuite } from '@troupe/recordings'
import { echo } from '@troupe/test-support/chat'
import { test } from 'vitest'
import { openaiCompatible } from '../src/index.ts'

const suite = { test, create: openaiCompatible, echo, dialects: ['chat-completions'] }

const page = 'The expected message is the markup of an HTML page. Ours has its title, and the page is the cause.'

recordingsSuite({
  ...suite,
  folder: 'openai-compatible',
  dialects: ['chat-completions', 'embeddings'],
  knownWrong: {
    'text-error-401-sonar-8c28d#0': page,
    'text-error-502-llama-3-1-8b-instruct-2e035#0': page,
    'text-tool-loop-gemini-2-5-pro-preview-05-06-06a0f#0 loop': 'The call has no id, so each client makes up its own.',
  },
})
recordingsSuite({ ...suite, folder: 'azure' })
recordingsSuite({ ...suite, folder: 'xai' })

import { recordingsSuite } from '@troupe/recordings'
import { echo } from '@troupe/test-support/responses'
import { test } from 'vitest'
import { azure } from '../src/index.ts'

recordingsSuite({
  test,
  folder: 'azure',
  dialects: ['responses', 'embeddings'],
  create: (settings, { url }) => azure({ ...settings, apiVersion: url.searchParams.get('api-version') ?? undefined }),
  echo,
  unseenFields: { 'input[].id': 'ResponseReasoningItem in openai 7.82.1 requires it.' },
})

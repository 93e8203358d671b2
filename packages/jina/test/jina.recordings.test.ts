import { recordingsSuite } from '@troupe/recordings'
import { test } from 'vitest'
import { jina } from '../src/index.ts'

recordingsSuite({
  test,
  folder: 'jina',
  dialects: ['rerank'],
  create: jina,
  unseenFields: {
    return_documents: 'In Jina’s API reference. The recorded reply shows that the default is true.',
    max_doc_length: 'RerankerV3Request in Jina’s OpenAPI document.',
  },
})

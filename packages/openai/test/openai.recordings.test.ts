import { json } from '@troupe/contract-tests'
import { recordingsSuite } from '@troupe/recordings'
import { echo, withLinkedImage } from '@troupe/test-support/responses'
import { test } from 'vitest'
import { openai } from '../src/index.ts'

/** The recordings stop at a file that is still being indexed, and we wait until it is. */
function untilIndexed({ dialect, url, reply }) {
  if (dialect !== 'vector-stores' || !url.pathname.includes('/files')) return undefined
  const document = JSON.parse(Buffer.from(reply.body).toString())
  return document.status === 'in_progress' ? [reply, json({ ...document, status: 'completed' })] : undefined
}

recordingsSuite({
  test,
  folder: 'openai',
  dialects: ['responses', 'embeddings', 'images', 'speech', 'transcription', 'files', 'vector-stores'],
  create: openai,
  echo,
  unseenFields: {
    store: 'ImageEditParams in openai 7.82.1.',
    response_format: 'SpeechCreateParams in openai 7.82.1.',
  },
  replies: (entry) => withLinkedImage(entry) ?? untilIndexed(entry),
  outside: ({ id, body }) =>
    (body?.stream === 'true' && 'Transcripts are never streamed.') ||
    (id === 'vector-stores-basic-a4cf7#0' && 'A store is never modified.'),
})

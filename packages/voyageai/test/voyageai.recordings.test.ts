import { recordingsSuite } from '@troupe/recordings'
import { test } from 'vitest'
import { voyageai } from '../src/index.ts'

recordingsSuite({ test, folder: 'voyageai', dialects: ['embeddings', 'rerank'], create: voyageai })

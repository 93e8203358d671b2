import { recordingsSuite } from '@troupe/recordings'
import { test } from 'vitest'
import { cohere } from '../src/index.ts'

recordingsSuite({ test, folder: 'cohere', dialects: ['embeddings', 'rerank'], create: cohere })

import { embeddingsSuite, textSuite } from '@troupe/contract-tests'
import { test } from 'vitest'
import { ollama } from '../src/index.ts'

const settings = (name: string) => ({
  test,
  create: ollama,
  fixture: new URL(`../../../test-fixtures/ollama/${name}.har`, import.meta.url),
  live: { url: process.env.TROUPE_OLLAMA_URL, server: 'Ollama', version: '0.24.0' },
  errorBody: (error: string) => ({ error }),
})

textSuite({
  ...settings('text'),
  model: 'smollm2-360m',
  tuning: { temperature: 0 },
  omit: { reasoning: 'The recorded model does not reason. ollama.test.ts covers this with replies of its own.' },
})

embeddingsSuite({
  ...settings('embeddings'),
  model: 'all-minilm-l6-v2',
  omit: { purpose: 'Ollama has no field for it.' },
})

import { embeddingsSuite, textSuite } from '@troupe/contract-tests'
import { fixture } from '@troupe/test-support'
import { noPurpose } from '@troupe/test-support/responses'
import { test } from 'vitest'
import { openai } from '../src/index.ts'

const { env } = process
const servers = [
  { server: 'ollama', version: '0.24.0', text: env.TROUPE_OLLAMA_URL, embeddings: env.TROUPE_OLLAMA_URL },
  {
    server: 'llama.cpp',
    version: 'b9222',
    text: env.TROUPE_LLAMA_CPP_URL,
    embeddings: env.TROUPE_LLAMA_CPP_EMBEDDINGS_URL,
  },
]

for (const { server, version, ...origins } of servers) {
  const suite = (capability) => ({
    test,
    name: `${server} ${capability}`,
    create: (settings) => openai({ ...settings, server }),
    fixture: fixture(`openai/${capability}-${server.replace('.', '-')}`),
    live: { url: `${origins[capability]}/v1`, server, version },
  })
  textSuite({ ...suite('text'), model: 'smollm2-360m', omit: { reasoning: 'The recorded model does not reason.' } })
  embeddingsSuite({ ...suite('embeddings'), model: 'all-minilm-l6-v2', omit: noPurpose })
}

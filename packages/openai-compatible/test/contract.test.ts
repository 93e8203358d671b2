import {
  embeddingsSuite,
  json,
  raw,
  rerankingSuite,
  speechSuite,
  textSuite,
  transcriptionSuite,
} from '@troupe/contract-tests'
import { fixture } from '@troupe/test-support'
import { chatReply, embeddingsReply } from '@troupe/test-support/chat'
import { test } from 'vitest'
import { openaiCompatible } from '../src/index.ts'

const from = 'the types of openai 7.82.1'
const suite = (name) => ({ test, name, create: openaiCompatible, fixture: fixture(`openai-compatible/${name}`) })
const noPurpose = { purpose: 'The format has no field for it.' }

textSuite({ ...suite('text'), model: 'any-model', written: { from, reply: chatReply } })
embeddingsSuite({
  ...suite('embeddings'),
  model: 'any-model',
  written: { from, reply: embeddingsReply },
  omit: noPurpose,
})
speechSuite({ ...suite('speech'), model: 'any-model', written: { from, reply: ({ mp3 }) => raw(mp3, 'audio/mpeg') } })
transcriptionSuite({
  ...suite('transcription'),
  model: 'whisper-large-v3',
  written: {
    from,
    reply: ({ diarize, text, segments }) =>
      json({
        text,
        segments: segments.map(({ speaker, ...segment }) => (diarize ? { ...segment, speaker } : segment)),
      }),
  },
})

const live = (server, version, origin) => ({ server, version, url: origin && `${origin}/v1` })
const ollama = live('Ollama', '0.24.0', process.env.TROUPE_OLLAMA_URL)
const llamaCpp = (origin) => live('llama.cpp', 'b9222', origin)

for (const [name, server] of Object.entries({ ollama, 'llama-cpp': llamaCpp(process.env.TROUPE_LLAMA_CPP_URL) })) {
  textSuite({
    ...suite(`text-${name}`),
    model: 'smollm2-360m',
    live: server,
    tuning: { temperature: 0 },
    omit: { reasoning: 'The recorded model does not reason.' },
  })
}
embeddingsSuite({ ...suite('embeddings-ollama'), model: 'all-minilm-l6-v2', live: ollama, omit: noPurpose })
embeddingsSuite({
  ...suite('embeddings-llama-cpp'),
  model: 'all-minilm-l6-v2',
  live: llamaCpp(process.env.TROUPE_LLAMA_CPP_EMBEDDINGS_URL),
  omit: noPurpose,
})
rerankingSuite({
  ...suite('reranking-llama-cpp'),
  model: 'ms-marco-minilm-l6-v2',
  live: llamaCpp(process.env.TROUPE_LLAMA_CPP_RERANK_URL),
})

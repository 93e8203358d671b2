import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createAi } from '@troupe/ai'
import { onTestFinished, vi } from 'vitest'

export const png = new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0xff])
export const mp3 = new Uint8Array([0x49, 0x44, 0x33, 4, 0, 0, 0, 0, 0, 0, 0xff, 0xfb, 0x90, 0])

/** The vector that `studio` gives for an input. */
export const vectorOf = (input) =>
  typeof input === 'string' ? [input.length, input.charCodeAt(0)] : [0, input.bytes.length]

/** A provider with every capability but text, each method a spy. */
export function studio(batch = { inputs: 100 }) {
  const models = { default: 'standard', cheapest: 'small' }
  const spy = (answer) => vi.fn(async (request) => answer(request))
  const info = { id: 'store-1', name: 'Manuals', fileCounts: { completed: 1, pending: 0, failed: 0 }, ready: true }
  return {
    name: 'studio',
    image: {
      models,
      generate: spy(() => ({
        images: [{ bytes: png, mediaType: 'image/png' }],
        usage: { inputTokens: 10, outputTokens: 1000 },
      })),
    },
    speech: { models, generate: spy(() => ({ bytes: mp3, mediaType: 'audio/mpeg' })) },
    transcription: {
      models: { ...models, diarize: 'speakers' },
      transcribe: spy(() => ({ text: 'Hello.', segments: [{ text: 'Hello.', speaker: 'A' }], language: 'en' })),
    },
    embeddings: {
      models,
      batch: () => batch,
      embed: spy(({ inputs }) => ({ embeddings: inputs.map(vectorOf), usage: { inputTokens: inputs.length } })),
    },
    reranking: {
      models,
      rerank: spy(({ documents }) => ({
        results: documents.map((text, index) => ({ index, score: text.length })).sort((a, b) => b.score - a.score),
      })),
    },
    files: {
      put: spy(() => ({ id: 'file-1' })),
      get: spy(({ id }) => ({ id, name: 'manual.pdf' })),
      delete: spy(() => {}),
    },
    vectorStores: {
      create: spy(() => info),
      get: spy(() => info),
      delete: spy(() => {}),
      add: spy(() => ({ documentId: 'document-1' })),
      remove: spy(() => {}),
    },
  }
}

export function setUpStudio(config = {}, batch?) {
  const main = studio(batch)
  return { main, ai: createAi({ ...config, providers: { main, ...config.providers } }) }
}

export const requestsOf = (spy) => spy.mock.calls.map(([request]) => request)

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'troupe-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

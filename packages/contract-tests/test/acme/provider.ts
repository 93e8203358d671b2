import { AiError } from '@troupe/core'
import { json } from '../../src/index.ts'
import { acmeHttp } from './http.ts'
import { acmeText, textReply } from './text.ts'

const base64 = (bytes) => Buffer.from(bytes).toString('base64')
const models = { default: 'one' }

/** The made-up vendor's server, by capability. */
export const acmeReplies = {
  text: textReply,
  image: ({ png }) => json({ answer: base64(png) }),
  speech: ({ wav }) => json({ answer: base64(wav) }),
  transcription: ({ text, segments }) => json({ answer: { text, segments } }),
  embeddings: ({ vectors, inputTokens }) =>
    json({ answer: { data: vectors.map((vector, index) => ({ index, vector })), inputTokens } }),
  reranking: ({ results }) => json({ answer: results }),
  files: ({ file }) => json({ answer: { id: 'file-7', name: file.name, size: String(file.bytes.length) } }),
  vectorStores: () => json({ answer: { id: 'store-7', job: 'operations/1', document: 'document-7', indexed: '1' } }),
}

/** A plugin that is right, but for the one flaw that it is given. */
export function acme(settings, flaw?) {
  const has = (name) => name === flaw
  const unless = (name, value) => (has(name) ? undefined : value)
  const http = acmeHttp(settings, has)
  const { ask } = http
  const path = (...ids) => ids.map((id) => `/${has('pastes ids into paths') ? id : encodeURIComponent(id)}`).join('')
  const fileOf = (file) => ({ ...file, size: has('gives the size as text') ? file.size : Number(file.size) })
  const storeOf = ({ id, indexed }) => ({
    id,
    ready: !has('is never ready'),
    fileCounts: { completed: has('gives counts as text') ? indexed : Number(indexed), pending: 0, failed: 0 },
  })

  async function draw(request) {
    const references = unless('drops references', request.attachments)?.map(({ bytes }) => base64(bytes))
    const [aspect, quality] = [unless('drops the aspect', request.aspect), unless('drops the quality', request.quality)]
    const data = await ask('/draw', { prompt: request.prompt, aspect, quality, references }, request)
    const bytes = Buffer.from(data, has('gives base64 as bytes') ? 'utf8' : 'base64')
    return { images: [{ bytes, mediaType: has('guesses the media type') ? 'image/jpeg' : 'image/png' }] }
  }

  async function speak(request) {
    const voice = unless('sends male as a voice', { male: 'Tom', female: 'Ann' }[request.voice]) ?? request.voice
    const data = await ask('/speak', { text: request.text, voice }, request)
    return {
      bytes: Buffer.from(data, 'base64').subarray(has('gives bare samples') ? 44 : 0),
      mediaType: 'audio/wav',
      warnings: request.instructions && unless('drops instructions silently', ['No instructions.']),
    }
  }

  async function transcribe(request) {
    const audio = unless('drops the audio', base64(request.audio.bytes))
    const heard = await ask('/hear', { audio, language: unless('drops the language', request.language) }, request)
    const segments = heard.segments.map((segment) => ({
      ...segment,
      end: segment.end * (has('gives milliseconds') ? 1000 : 1),
      speaker: unless('drops speakers', segment.speaker),
    }))
    return { text: heard.text, segments }
  }

  async function embed(request) {
    const { inputs } = request
    if (inputs.some((input) => input.bytes) && !has('embeds a file’s name')) throw new AiError('unsupported', 'No.')
    const fields = {
      inputs: inputs.map((input) => input.name ?? input),
      purpose: unless('drops the purpose', request.purpose),
      dimensions: unless('drops dimensions', request.dimensions),
    }
    const { data, inputTokens } = await ask('/embed', fields, request)
    if (data.length !== inputs.length && !has('does not count vectors')) throw new AiError('invalid-response', 'Few.')
    if (!has('ignores the index')) data.sort((a, b) => a.index - b.index)
    return { embeddings: data.map(({ vector }) => vector), usage: unless('drops usage', { inputTokens }) }
  }

  async function rerank(request) {
    const { query, documents } = request
    const results = await ask('/rank', { query, documents, top: unless('drops the limit', request.limit) }, request)
    if (!has('does not sort')) results.sort((a, b) => b.score - a.score)
    return { results: results.map(({ index, score }) => ({ index: index + (has('counts from 1') ? 1 : 0), score })) }
  }

  return {
    name: 'acme',
    text: acmeText(http, has),
    image: { models, generate: draw },
    speech: { models, generate: speak },
    transcription: { models, transcribe },
    embeddings: { models, batch: () => ({ inputs: 10 }), embed },
    reranking: { models, rerank },
    files: {
      put: async ({ file, ...call }) =>
        fileOf(await ask('/files', { name: unless('drops the name', file.name), data: base64(file.bytes) }, call)),
      get: async (call) => fileOf(await ask(path('files', call.id), undefined, call, 'GET')),
      delete: async (call) => has('does not delete') || ask(path('files', call.id), undefined, call, 'DELETE'),
    },
    vectorStores: {
      create: async (call) =>
        storeOf(
          await ask('/stores', { name: call.name, days: unless('drops expiry', call.expiresAfterIdleDays) }, call),
        ),
      get: async (call) => storeOf(await ask(path('stores', call.storeId), undefined, call, 'GET')),
      delete: (call) => ask(path('stores', call.storeId), undefined, call, 'DELETE'),
      async add(call) {
        const fields = { file: call.fileId, metadata: unless('drops metadata', call.metadata) }
        const { job, document } = await ask(path('stores', call.storeId), fields, call)
        return { documentId: has('gives the pending operation') ? job : document }
      },
      remove: (call) => ask(path('stores', call.storeId, call.documentId), undefined, call, 'DELETE'),
    },
  }
}

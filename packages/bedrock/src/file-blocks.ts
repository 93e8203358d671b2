import type { ModelFile } from '@troupe/core'
import { isNova, type ModelTraits } from './model-traits.ts'
import type { Block, DocumentFormat, ImageFormat, VideoFormat } from './wire.ts'

const images = new Map<string, ImageFormat>([
  ['image/png', 'png'],
  ['image/jpeg', 'jpeg'],
  ['image/gif', 'gif'],
  ['image/webp', 'webp'],
])
const videos = new Map<string, VideoFormat>([
  ['video/mp4', 'mp4'],
  ['video/quicktime', 'mov'],
  ['video/x-matroska', 'mkv'],
  ['video/webm', 'webm'],
  ['video/mpeg', 'mpeg'],
])
const documents = new Map<string, DocumentFormat>([
  ['application/pdf', 'pdf'],
  ['application/msword', 'doc'],
  ['application/vnd.openxmlformats-officedocument.wordprocessingml.document', 'docx'],
  ['application/vnd.ms-excel', 'xls'],
  ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', 'xlsx'],
])

export function readsType(mediaType: string, traits: ModelTraits): boolean {
  if (videos.has(mediaType)) return traits.readsImages && (isNova(traits) || traits.kind === 'unknown')
  return images.has(mediaType) ? traits.readsImages : documents.has(mediaType)
}

/** Adds a document's name to `documentNames`, since no two in a request may share one. */
export function fileBlock({ mediaType, name, content }: ModelFile, documentNames: string[], cites: boolean): Block {
  const source = { bytes: content.kind === 'base64' ? content.data : '' }
  const image = images.get(mediaType)
  if (image) return { image: { format: image, source } }
  const video = videos.get(mediaType)
  if (video) return { video: { format: video, source } }

  const format = documents.get(mediaType) ?? 'pdf'
  const allowed = name.replace(/\.\w+$/, '').replace(/[^a-z0-9()[\]-]+/gi, ' ')
  const stem = allowed.slice(0, 180).trim() || 'Document'
  let distinct = stem
  for (let count = 2; documentNames.includes(distinct); count++) distinct = `${stem} (${count})`
  documentNames.push(distinct)
  // Without citations, Claude is given only a PDF's text, not its pages.
  return {
    document: { format, name: distinct, source, citations: cites && format === 'pdf' ? { enabled: true } : undefined },
  }
}

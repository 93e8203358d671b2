import { AiError, type EmbeddingsRequest, type FileData, type RerankingRequest } from '@troupe/core'
import { dataUrl } from '@troupe/provider-kit'

type Request = EmbeddingsRequest<{ output_dtype?: string }>

const sharedFields = ({ model, purpose, dimensions }: Request) => ({
  model,
  input_type: purpose,
  output_dimension: dimensions,
  truncation: false,
})

export function textBody(request: Request) {
  const { model, inputs, providerOptions } = request
  if (!inputs.every((input) => typeof input === 'string')) {
    throw new AiError('unsupported', `${model} embeds text only. For images and video use voyage-multimodal-3.5.`)
  }
  // Base64 is a quarter of the size, but only floats can be read back from it.
  const isFloat = (providerOptions?.output_dtype ?? 'float') === 'float'
  return { ...sharedFields(request), input: inputs, encoding_format: isFloat ? ('base64' as const) : undefined }
}

export const multimodalBody = (request: Request) => ({
  ...sharedFields(request),
  inputs: request.inputs.map((input) => ({ content: [contentOf(input)] })),
})

function contentOf(input: string | FileData) {
  if (typeof input === 'string') return { type: 'text', text: input }
  const { mediaType, bytes, name } = input
  if (/^image\/(png|jpeg|webp|gif)$/.test(mediaType))
    return { type: 'image_base64', image_base64: dataUrl(mediaType, bytes) }
  if (mediaType === 'video/mp4') return { type: 'video_base64', video_base64: dataUrl(mediaType, bytes) }
  throw new AiError('unsupported', `Voyage cannot embed ${name} (${mediaType}). It takes PNG, JPEG, WebP, GIF and MP4.`)
}

export const rerankBody = ({ model, query, documents, limit }: RerankingRequest<object>) => ({
  model,
  query,
  documents,
  top_k: limit,
  truncation: false,
})

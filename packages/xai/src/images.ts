import type { ImageCapability, ImageRequest, ModelChoices, WireOptions } from '@troupe/core'
import { checkReferences, requestImages } from '@troupe/openai'
import { aspectRatios, type Connection, dataUrl, mergeOptions } from '@troupe/provider-kit'

/** Fields of an `/images/generations` or `/images/edits` request. */
export interface XaiImageOptions extends WireOptions {
  n?: number
  aspect_ratio?: string
  resolution?: '1k' | '1.5k' | '2k'
  quality?: 'low' | 'medium' | 'auto'
  user?: string
}

export function imageBody({ model, prompt, aspect, quality, attachments }: ImageRequest) {
  const references = attachments.map(({ mediaType, bytes }) => ({ type: 'image_url', url: dataUrl(mediaType, bytes) }))
  return {
    model,
    prompt,
    aspect_ratio: aspect && aspectRatios[aspect],
    quality: quality === 'high' ? 'medium' : quality,
    response_format: 'b64_json' as const,
    ...(references.length > 1 ? { images: references } : { image: references[0] }),
  }
}

export function xaiImages(api: Connection, models: ModelChoices): ImageCapability<XaiImageOptions> {
  return {
    models,
    async generate(request) {
      checkReferences(request)
      const path = request.attachments.length > 0 ? '/images/edits' : '/images/generations'
      const json = mergeOptions(imageBody(request), request.providerOptions)
      const result = await requestImages(api, request, { path, json }, 'jpeg')
      if (request.quality === 'high') result.warnings.push("quality 'high' became 'medium', the best that xAI has.")
      return result
    },
  }
}

import { AiError, type ImageCapability, type ImageRequest, type ModelChoices, type WireOptions } from '@troupe/core'
import { aspectRatios, fromBase64, leftOut, mergeOptions, toBase64, type Warn } from '@troupe/provider-kit'
import { type Connect, modelPath } from './bedrock-connection.ts'

/** Fields of a Stability request. */
export interface BedrockImageOptions extends WireOptions {
  negative_prompt?: string
  seed?: number
  output_format?: 'png' | 'jpeg'
  aspect_ratio?: '21:9' | '16:9' | '3:2' | '5:4' | '1:1' | '4:5' | '2:3' | '9:16' | '9:21'
  /** How far to depart from a reference image, from 0 to 1. Default 0.7. */
  strength?: number
}

function bodyOf(request: ImageRequest, family: string, warn: Warn): BedrockImageOptions {
  const { model, prompt, aspect, attachments } = request
  if (family.includes('amazon.')) {
    throw new AiError(
      'unsupported',
      `Of Bedrock's image models only Stability's are supported, and ${model} is not one.`,
    )
  }
  if (request.quality) warn(leftOut('quality', model))
  const [reference] = attachments
  if (!reference) return { prompt, aspect_ratio: aspect && aspectRatios[aspect], output_format: 'png' }

  if (family.includes('stable-image-core')) {
    throw new AiError('unsupported', `${model} takes no reference image. Use stability.stable-image-ultra-v1:1.`)
  }
  if (attachments.length > 1 || !/^image\/(png|jpeg|webp)$/.test(reference.mediaType)) {
    throw new AiError('unsupported', `${model} takes one reference image, as PNG, JPEG or WebP.`)
  }
  if (aspect) warn(leftOut('aspect', model, 'with a reference image'))
  const mode = family.includes('sd3') ? 'image-to-image' : undefined
  return { prompt, image: toBase64(reference.bytes), strength: 0.7, mode, output_format: 'png' }
}

export function bedrockImage(
  connect: Connect,
  models: ModelChoices,
  familyOf: (model: string) => string,
): ImageCapability<BedrockImageOptions> {
  return {
    models,
    async generate(request) {
      const warnings: string[] = []
      const body = bodyOf(request, familyOf(request.model), (warning) => warnings.push(warning))
      const json = mergeOptions(body, request.providerOptions)
      const api = await connect()
      const reply = await api.json<{ images?: unknown[]; finish_reasons?: (string | null)[] }>(request, {
        path: modelPath(request.model, 'invoke'),
        json,
      })
      const reason = reply.finish_reasons?.[0]
      if (reason) {
        const isFiltered = /filter/i.test(reason)
        const message = `Bedrock made no image (${reason}). ${isFiltered ? 'Change the prompt or the reference image.' : 'Try again.'}`
        throw new AiError(isFiltered ? 'content-filter' : 'overloaded', message, { status: 200 })
      }
      const image = reply.images?.[0]
      if (typeof image !== 'string' || !image) throw api.unexpected(request, 'an image', reply)
      return {
        images: [{ bytes: fromBase64(image), mediaType: `image/${json.output_format?.toLowerCase()}` }],
        warnings,
      }
    },
  }
}

import { AiError } from '@troupe/core'
import type { Runtime } from '../runtime.ts'
import { checkChoice, checkText } from './input-checks.ts'
import { operate } from './operate.ts'
import type { ImageOptions } from './options.ts'
import { readData } from './read-data.ts'
import type { ImageResponse } from './responses.ts'
import { storableImages } from './storable.ts'

export async function image(runtime: Runtime, text: string, options: ImageOptions = {}): Promise<ImageResponse> {
  const { aspect, quality, attachments = [] } = options
  const input = { prompt: checkText('The prompt', text), aspect, quality, attachments }
  checkChoice('aspect', aspect, ['square', 'portrait', 'landscape'])
  checkChoice('quality', quality, ['low', 'medium', 'high'])

  return operate(runtime, { name: 'image', capability: 'image', input, options }, async ({ request, signal }) => {
    const files = await Promise.all(attachments.map((attachment) => readData(runtime, attachment, signal)))
    const { images } = await request(async (ability, call) => {
      const result = await ability.generate({ ...call, ...input, attachments: files })
      if (result.images.length === 0) throw new AiError('invalid-response', `${call.model} gave no image.`)
      return result
    })
    return storableImages(runtime, images)
  })
}

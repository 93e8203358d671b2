import type { XaiImageModelOptions } from '@ai-sdk/xai'
import { createAi } from '@troupe/ai'
import { fits, type Known } from '@troupe/test-support/fits'
import type { OpenAI } from 'openai'
import type { imageBody } from '../src/images.ts'
import { xai, type XaiImageOptions } from '../src/index.ts'

// xAI takes OpenAI's fields and some of its own. Its text requests are checked in the package `openai`.
type Generate = Pick<OpenAI.ImageGenerateParams, 'model' | 'prompt' | 'n' | 'response_format'> & XaiImageModelOptions

fits<Omit<ReturnType<typeof imageBody>, 'image' | 'images'>, Generate>()
fits<Known<XaiImageOptions>, Partial<Generate>>()

const ai = createAi({ providers: { xai: xai() } })
ai.agent({ providerOptions: { xai: { max_turns: 3, future_field: 1 } } })
// @ts-expect-error No Grok model has this effort.
ai.agent({ providerOptions: { xai: { reasoning: { effort: 'max' } } } })

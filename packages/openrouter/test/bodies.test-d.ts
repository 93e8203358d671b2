import type {
  ChatRequest$Outbound,
  ImageGenerationRequest$Outbound,
  ProviderPreferences$Outbound,
} from '@openrouter/sdk/models'
import type { CreateEmbeddingsRequestBody$Outbound } from '@openrouter/sdk/models/operations'
import { fits, type Known } from '../../openai-compatible/test/support/fits.ts'
import type { imageBody, OpenRouterImageOptions } from '../src/images.ts'
import type { openrouterBody } from '../src/openrouter-body.ts'
import type { embeddingsBody, OpenRouterRouting, OpenRouterTextOptions } from '../src/openrouter.ts'

fits<ReturnType<typeof openrouterBody>, ChatRequest$Outbound>()
fits<Known<OpenRouterTextOptions>, Partial<ChatRequest$Outbound>>()
fits<Known<OpenRouterRouting>, ProviderPreferences$Outbound>()
fits<ReturnType<typeof imageBody>, ImageGenerationRequest$Outbound>()
fits<Known<OpenRouterImageOptions>, Partial<ImageGenerationRequest$Outbound>>()
fits<ReturnType<typeof embeddingsBody>, CreateEmbeddingsRequestBody$Outbound>()

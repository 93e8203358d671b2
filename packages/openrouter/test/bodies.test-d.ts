import type {
  ChatRequest$Outbound,
  ImageGenerationRequest$Outbound,
  ProviderPreferences$Outbound,
} from '@openrouter/sdk/models'
import type { CreateEmbeddingsRequestBody$Outbound } from '@openrouter/sdk/models/operations'
import { fits, type Known } from '@troupe/test-support/fits'
import type { imageBody, OpenrouterImageOptions } from '../src/images.ts'
import type { openrouterBody } from '../src/openrouter-body.ts'
import type { embeddingsBody, OpenrouterRouting, OpenrouterTextOptions } from '../src/openrouter.ts'

fits<ReturnType<typeof openrouterBody>, ChatRequest$Outbound>()
fits<Known<OpenrouterTextOptions>, Partial<ChatRequest$Outbound>>()
fits<Known<OpenrouterRouting>, ProviderPreferences$Outbound>()
fits<ReturnType<typeof imageBody>, ImageGenerationRequest$Outbound>()
fits<Known<OpenrouterImageOptions>, Partial<ImageGenerationRequest$Outbound>>()
fits<ReturnType<typeof embeddingsBody>, CreateEmbeddingsRequestBody$Outbound>()

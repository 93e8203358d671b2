export type { OpenRouterImageOptions } from './images.ts'
export {
  openrouter,
  type OpenRouterEmbeddingsOptions,
  type OpenRouterOptions,
  type OpenRouterRouting,
  type OpenRouterTextOptions,
} from './openrouter.ts'

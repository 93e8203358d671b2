export type { OpenrouterImageOptions } from './images.ts'
export {
  openrouter,
  type OpenrouterEmbeddingsOptions,
  type OpenrouterOptions,
  type OpenrouterRouting,
  type OpenrouterTextOptions,
} from './openrouter.ts'

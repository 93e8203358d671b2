import type { WireOptions } from '@troupe/core'
import type { ProviderOptions } from '@troupe/provider-kit'

export type GeminiOptions = ProviderOptions<'text' | 'image' | 'speech' | 'transcription' | 'embeddings'>

/** Fields of a `generateContent` request, for text, images and speech. */
export interface GeminiGenerateOptions extends WireOptions {
  /** Added to the agent's, such as `{ codeExecution: {} }`. */
  tools?: WireOptions[]
  safetySettings?: { category: string; threshold: string }[]
  cachedContent?: string
  serviceTier?: string
  generationConfig?: WireOptions & {
    topK?: number
    seed?: number
    stopSequences?: string[]
    mediaResolution?: string
    thinkingConfig?: { includeThoughts?: boolean; thinkingLevel?: string; thinkingBudget?: number }
    imageConfig?: WireOptions & { aspectRatio?: string; imageSize?: string }
    speechConfig?: WireOptions & { languageCode?: string; multiSpeakerVoiceConfig?: WireOptions }
  }
}

/** Fields of an Interactions request. */
export interface GeminiTranscriptionOptions extends WireOptions {
  generation_config?: WireOptions & {
    transcription_config?: WireOptions & {
      custom_vocabulary?: string[]
      language_codes?: string[]
      mode?: WireOptions & { timestamp_granularities?: 'word'[] }
    }
  }
}

/** Fields of each input's request. */
export interface GeminiEmbeddingsOptions extends WireOptions {
  /** Takes the place of `purpose`. */
  taskType?: string
  title?: string
  /** `autoTruncate` lets Gemini cut text that is too long. */
  embedContentConfig?: WireOptions & { autoTruncate?: boolean }
}

export interface GeminiFileOptions extends WireOptions {
  file?: WireOptions & { displayName?: string }
}

export interface GeminiVectorStoreOptions extends WireOptions {
  /** When creating a store, as `models/<id>`. */
  embeddingModel?: string
  /** When adding a file. */
  chunkingConfig?: { whiteSpaceConfig?: { maxTokensPerChunk?: number; maxOverlapTokens?: number } }
}

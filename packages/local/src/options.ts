import type { ModelChoices } from '@troupe/core'
import type { Fetch } from '@troupe/provider-kit'

export interface Progress {
  model: string
  /** `convert` follows `download` for a model that is published as safetensors. Each happens once on a machine. */
  stage: 'download' | 'convert'
  /** The file that is being written. */
  file: string
  /** Bytes of that file. */
  completed: number
  /** Absent when the hub does not say. */
  total?: number
}

export const defaultContextSize = 8192

export interface LocalOptions {
  /** Each is a Hugging Face repository (`owner/name` or `owner/name:Q8_0`), a GGUF file or a folder. */
  models?: { text?: ModelChoices; embeddings?: ModelChoices }
  /** Called many times a second while a model is downloaded or converted. */
  onProgress?: (progress: Progress) => void
  /** Where models are kept. Default `$XDG_CACHE_HOME/troupe/models`, or `~/.cache/troupe/models`. */
  cacheDir?: string
  /** The most tokens of a prompt and its reply. Default 8192, or less if the model or the memory allows no more. */
  contextSize?: number
  /** Default: one for each physical core, with a core left to the application. */
  threads?: number
  /** `false` keeps to the CPU. By default a GPU is used if there is one. */
  gpu?: boolean
  /** The hub. Default `HF_ENDPOINT`, or huggingface.co. */
  url?: string
  /** The hub's token, for gated and private models. Default `HF_TOKEN`, unless `url` is given. */
  key?: string
  /** Makes the downloads in place of the global `fetch`. */
  fetch?: Fetch
}

export interface LoadOptions {
  /** In place of the default model. */
  model?: string
  signal?: AbortSignal
}

/** Sampling settings of node-llama-cpp. */
export interface LocalTextOptions {
  seed?: number
  topK?: number
  minP?: number
  repeatPenalty?: false | { penalty?: number; lastTokens?: number; frequencyPenalty?: number; presencePenalty?: number }
}

import type { Architecture } from './architecture.ts'
import { bert } from './bert.ts'
import { readAllWeights, readSettings } from './checkpoint.ts'
import { writeGguf } from './gguf.ts'
import { llama } from './llama.ts'

const architectures: Record<string, Architecture> = { bert, llama }

export type Converter = (
  target: string,
  onProgress: (completed: number, total: number) => void,
  signal?: AbortSignal,
) => Promise<void>

/**
 * Checks the settings in a Transformers folder, and gives a function that writes the model as a GGUF file.
 * The weights need to be in the folder only by the time that function is called.
 */
export async function converterFor(folder: string): Promise<Converter> {
  const settings = await readSettings(folder)
  const architecture = architectures[settings.config.model_type]
  if (!architecture) throw new Error(`its architecture, ${settings.config.model_type}, cannot be converted to GGUF`)
  const build = architecture(settings)
  return async (target, onProgress, signal) => {
    await writeGguf(target, build(await readAllWeights(folder)), onProgress, signal)
  }
}

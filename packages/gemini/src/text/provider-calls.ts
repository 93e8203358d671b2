import type { JsonObject, ProviderToolCall } from '@troupe/core'
import type { Emit } from '@troupe/provider-kit'
import type { Candidate, Part } from '../wire.ts'

const ourNames = new Map([
  ['GOOGLE_SEARCH_WEB', 'webSearch'],
  ['URL_CONTEXT', 'webFetch'],
  ['FILE_SEARCH', 'fileSearch'],
])

/**
 * Tells of the uses of Gemini's own tools. They are parts of the reply when the agent has tools too. Otherwise only
 * the reply's metadata shows them, which a stream may repeat, so those are told at the end.
 */
export class ProviderCalls {
  readonly #emit: Emit
  readonly #inParts = new Set<string>()
  readonly #inMetadata = new Map<string, Omit<ProviderToolCall, 'id' | 'name'>>()
  #programs = 0

  constructor(emit: Emit) {
    this.#emit = emit
  }

  readPart({ toolCall, toolResponse, executableCode, codeExecutionResult }: Part): void {
    const use = toolCall ?? toolResponse
    if (use) {
      const name = ourNames.get(use.toolType ?? '') ?? use.toolType ?? 'tool'
      this.#inParts.add(name)
      const told = toolCall ? { input: toolCall.args ?? {} } : { output: toolResponse?.response ?? null }
      this.#emit({ type: 'provider-call', call: { id: use.id ?? name, name, ...told } })
    } else if (executableCode) {
      const { id = `code_${++this.#programs}`, ...input } = executableCode
      this.#emit({ type: 'provider-call', call: { id, name: 'codeExecution', input } })
    } else if (codeExecutionResult) {
      const { id = `code_${this.#programs}`, ...output } = codeExecutionResult
      this.#emit({ type: 'provider-call', call: { id, name: 'codeExecution', output } })
    }
  }

  readMetadata({ groundingMetadata: grounding, urlContextMetadata }: Candidate): void {
    const queries = grounding?.webSearchQueries
    if (queries?.length) this.#inMetadata.set('webSearch', { input: { queries } })
    if (grounding?.groundingChunks?.some((chunk) => chunk.retrievedContext)) {
      this.#inMetadata.set('fileSearch', { input: {} })
    }
    const pages = urlContextMetadata?.urlMetadata
    if (!pages?.length) return
    const urls = pages.flatMap((page) => page.retrievedUrl ?? [])
    this.#inMetadata.set('webFetch', { input: { urls }, output: pages as JsonObject[] })
  }

  end(): void {
    for (const [name, use] of this.#inMetadata) {
      if (!this.#inParts.has(name)) this.#emit({ type: 'provider-call', call: { id: name, name, ...use } })
    }
  }
}

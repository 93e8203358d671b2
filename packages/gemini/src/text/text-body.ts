import type { TextRequest } from '@troupe/core'
import { fitSampling, schemaInstructions, type Warn } from '@troupe/provider-kit'
import type { GeminiGenerateOptions } from '../options.ts'
import { modelId } from '../resource-names.ts'
import type { GenerateContentBody } from '../wire.ts'
import { contents } from './contents.ts'
import { geminiSchema } from './gemini-schema.ts'
import { thinkingConfig } from './thinking-config.ts'
import { toolFields } from './tools.ts'

/** From 3.6 on, Google accepts `temperature` and `topP` but ignores them. */
const ignoresSampling = /^gemini-(3\.([6-9]|\d\d)|[4-9]|\d\d)/

export function textBody(request: TextRequest<GeminiGenerateOptions>, warn: Warn): GenerateContentBody {
  const { output, reasoning, providerOptions } = request
  const model = modelId(request.model)
  const isGemma3 = model.startsWith('gemma-3')
  const isBeforeGemini3 = isGemma3 || /^gemini-[12][.-]/.test(model)

  const { tools, toolConfig } = toolFields(request, { canMix: !isBeforeGemini3, warn })
  const takesSchema = !isGemma3 && !(isBeforeGemini3 && (tools ?? providerOptions?.tools))
  const schema = output && takesSchema ? geminiSchema(output) : undefined
  const instructions = output && !takesSchema ? schemaInstructions(request.instructions, output) : request.instructions
  const system = instructions ? { parts: [{ text: instructions }] } : undefined
  const turns = contents(request.messages, { needsSignatures: !isBeforeGemini3 })
  // Gemma 3 has no system role.
  if (system && isGemma3) turns.unshift({ role: 'user', ...system })

  const thinking = reasoning && thinkingConfig({ model, reasoning }, warn)
  // Gemini refuses a level together with a budget, so the application's choice of either replaces ours.
  const { thinkingLevel, thinkingBudget } = providerOptions?.generationConfig?.thinkingConfig ?? {}
  const isChosen = (thinkingLevel ?? thinkingBudget) !== undefined

  return {
    contents: turns,
    systemInstruction: isGemma3 ? undefined : system,
    tools,
    toolConfig,
    generationConfig: {
      maxOutputTokens: request.maxTokens,
      ...fitSampling(request, { refused: ignoresSampling.test(model) }, warn),
      thinkingConfig: isChosen ? { includeThoughts: thinking?.includeThoughts } : thinking,
      responseMimeType: schema && 'application/json',
      responseJsonSchema: schema,
    },
  }
}

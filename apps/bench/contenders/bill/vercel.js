import { createAnthropic } from '@ai-sdk/anthropic'
import { generateText, isStepCount, jsonSchema, tool } from 'ai'

export const vercel =
  ({ caches }) =>
  ({ url, key, model, instructions, maxSteps, tool: reader }) => {
    const settings = {
      model: createAnthropic({ baseURL: url, apiKey: key })(model),
      instructions,
      tools: reader && {
        [reader.name]: tool({
          description: reader.description,
          inputSchema: jsonSchema(reader.input),
          execute: reader.execute,
        }),
      },
      stopWhen: isStepCount(maxSteps),
      providerOptions: caches ? { anthropic: { cacheControl: { type: 'ephemeral' } } } : undefined,
    }
    const messages = []
    return async (content) => {
      messages.push({ role: 'user', content })
      const result = await generateText({ ...settings, messages })
      messages.push(...result.responseMessages)
      return result.text
    }
  }

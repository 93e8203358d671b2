import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { generateText, isStepCount, Output, streamText, tool } from 'ai'

export function setUp({ url, key, model, tools, maxSteps, output }) {
  const provider = createOpenAICompatible({ name: 'mock', baseURL: url, apiKey: key, supportsStructuredOutputs: true })
  const entries = tools.map(({ name, description, input, execute }) => [
    name,
    tool({ description, inputSchema: input, execute }),
  ])
  const settings = {
    model: provider(model),
    tools: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    stopWhen: isStepCount(maxSteps),
    output: output && Output.object({ schema: output }),
  }
  return {
    prompt: async (prompt) => (await generateText({ ...settings, prompt })).text,
    async stream(prompt, onText) {
      for await (const text of streamText({ ...settings, prompt }).textStream) onText(text)
    },
    async streamObject(prompt, onPartial) {
      const result = streamText({ ...settings, prompt })
      for await (const partial of result.partialOutputStream) onPartial(partial)
      return result.output
    },
  }
}

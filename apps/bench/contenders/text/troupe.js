import { createAi, tool } from '@troupe/ai'
import { openaiCompatible } from '@troupe/openai-compatible'

export function setUp({ url, key, model, tools, maxSteps, output }) {
  const ai = createAi({ providers: { mock: openaiCompatible({ url, key }) } })
  const agent = ai.agent({ model: `mock/${model}`, tools: tools.map((each) => tool(each)), maxSteps, output })
  return {
    prompt: async (text) => (await agent.prompt(text)).text,
    async stream(text, onText) {
      for await (const event of agent.stream(text)) if (event.type === 'text-delta') onText(event.text)
    },
    async streamObject(text, onPartial) {
      const run = agent.stream(text)
      for await (const event of run) if (event.type === 'partial-output') onPartial(event.output)
      return (await run.response).output
    },
  }
}

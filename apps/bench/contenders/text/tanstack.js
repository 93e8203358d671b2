import { chat, maxIterations, parsePartialJSON, toolDefinition } from '@tanstack/ai'
import { openaiCompatibleText } from '@tanstack/ai-openai/compatible'

export function setUp({ url, key, model, tools, maxSteps, output }) {
  const settings = {
    adapter: openaiCompatibleText(model, { baseURL: url, apiKey: key }),
    tools: tools.map(({ name, description, input, execute }) =>
      toolDefinition({ name, description, inputSchema: input }).server(execute),
    ),
    agentLoopStrategy: maxIterations(maxSteps),
    outputSchema: output,
  }
  const ask = (content, stream) =>
    chat({ ...settings, threadId: 'bench', messages: [{ role: 'user', content }], stream })
  return {
    prompt: async (text) => (await ask(text, false)).text,
    async stream(text, onText) {
      for await (const chunk of ask(text, true)) if (chunk.type === 'TEXT_MESSAGE_CONTENT') onText(chunk.delta)
    },
    // Its stream holds only text. Its own client makes partial objects of that in this way.
    async streamObject(text, onPartial) {
      let json = ''
      let object
      for await (const chunk of ask(text, true)) {
        if (chunk.type === 'TEXT_MESSAGE_CONTENT') onPartial(parsePartialJSON((json += chunk.delta)))
        else if (chunk.name === 'structured-output.complete') object = chunk.value.object
      }
      return object
    },
  }
}

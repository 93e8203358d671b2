import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from '@openai/agents'

// It would otherwise upload a trace of each run to OpenAI.
setTracingDisabled(true)

export function setUp({ url, key, model, tools, maxSteps: maxTurns }) {
  const runner = new Runner({ modelProvider: new OpenAIProvider({ baseURL: url, apiKey: key, useResponses: false }) })
  const agent = new Agent({
    name: 'bench',
    model,
    tools: tools.map(({ name, description, input, execute }) =>
      tool({ name, description, parameters: input, execute }),
    ),
  })
  return {
    prompt: async (text) => (await runner.run(agent, text, { maxTurns })).finalOutput,
    async stream(text, onText) {
      const run = await runner.run(agent, text, { maxTurns, stream: true })
      for await (const { data } of run) if (data?.type === 'output_text_delta') onText(data.delta)
      await run.completed
    },
  }
}

import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres'
import { ChatOpenAI } from '@langchain/openai'
import { createAgent, tool } from 'langchain'
import pg from 'pg'
import { z } from 'zod'

export async function setUp({ databaseUrl, schema, poolSize, model, instructions, tool: lookup, maxSteps, variant }) {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: poolSize, idleTimeoutMillis: 0 })
  const checkpointer = new PostgresSaver(pool, undefined, { schema })
  await checkpointer.setup()
  const { name, description, execute } = lookup
  const agent = createAgent({
    model: new ChatOpenAI({ model: model.name, apiKey: model.key, configuration: { baseURL: model.url } }),
    systemPrompt: instructions,
    tools: [tool(execute, { name, description, schema: z.object({ key: z.string() }) })],
    checkpointer,
  })
  const input = (content) => ({ messages: [{ role: 'user', content }] })
  const inside = (thread_id) => ({ configurable: { thread_id }, durability: variant, recursionLimit: maxSteps * 2 })
  return {
    prompt: async (conversation, text) => (await agent.invoke(input(text), inside(conversation))).messages.at(-1).text,
    async stream(conversation, text) {
      let answer = ''
      for await (const [chunk] of await agent.stream(input(text), { ...inside(conversation), streamMode: 'messages' }))
        answer += chunk.text
      return answer
    },
  }
}

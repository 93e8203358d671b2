import { Mastra } from '@mastra/core'
import { Agent } from '@mastra/core/agent'
import { createDurableAgent } from '@mastra/core/agent/durable'
import { createTool } from '@mastra/core/tools'
import { Memory } from '@mastra/memory'
import { PostgresStore } from '@mastra/pg'
import pg from 'pg'
import { z } from 'zod'

export async function setUp({ databaseUrl, schema, poolSize, model, instructions, tool, maxSteps, variant }) {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: poolSize, idleTimeoutMillis: 0 })
  const storage = new PostgresStore({ id: 'storage', pool, schemaName: schema })
  await storage.init()
  const { name, description, execute } = tool
  const plain = new Agent({
    id: 'support',
    name: 'Support',
    instructions,
    model: { id: `mock/${model.name}`, url: model.url, apiKey: model.key },
    tools: { [name]: createTool({ id: name, description, inputSchema: z.object({ key: z.string() }), execute }) },
    memory: new Memory(),
  })
  const isDurable = variant === 'durable'
  const agent = new Mastra({
    storage,
    agents: { support: isDurable ? createDurableAgent({ agent: plain }) : plain },
    // Only with this does a durable agent save each step.
    ...(isDurable && { recovery: { durableAgents: 'auto' } }),
  }).getAgent('support')
  const inside = (thread) => ({ memory: { thread, resource: thread }, maxSteps })
  return {
    prompt: async (conversation, text) => (await agent.generate(text, inside(conversation))).text,
    async stream(conversation, text) {
      const run = await agent.stream(text, inside(conversation))
      let answer = ''
      for await (const piece of (isDurable ? run.output : run).textStream) answer += piece
      if (isDurable) run.cleanup()
      return answer
    },
  }
}

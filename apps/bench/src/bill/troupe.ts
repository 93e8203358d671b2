import { type AgentSettings, createAi, tool } from '@troupe/ai'
import { memoryStore } from '@troupe/ai/memory'
import { anthropic } from '@troupe/anthropic'
import type { Contender } from './work.ts'

/** The benchmark passes no `settings`. */
export const troupe =
  (settings: Pick<AgentSettings, 'history' | 'promptCache'> = {}): Contender =>
  ({ url, key, model, instructions, maxSteps, tool: reader }) => {
    const ai = createAi({ providers: { anthropic: anthropic({ url, key }) }, conversations: memoryStore() })
    const tools = reader ? [tool({ ...reader, execute: (input) => reader.execute(input as { page: number }) })] : []
    const agent = ai.agent({ name: 'clerk', model: `anthropic/${model}`, instructions, tools, maxSteps, ...settings })
    let conversationId: string | undefined
    return async (text) => {
      const response = await agent.prompt(text, { participant: { type: 'user', id: 1 }, conversationId })
      conversationId = response.conversationId
      return response.text
    }
  }

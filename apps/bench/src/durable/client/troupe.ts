import { type ConversationStore, createAi, tool } from '@troupe/ai'
import { newStore } from '@troupe/integration/real-stores'
import { openaiCompatible } from '@troupe/openai-compatible'
import { knexStore, migrate } from '@troupe/store-knex'
import knex from 'knex'
import { z } from 'zod'
import type { Contender, Setting, SetUp } from './contender.ts'

type Opened = { store: ConversationStore } & Pick<Contender, 'statements' | 'destroy'>

async function open({ variant, databaseUrl, schema, poolSize }: Setting): Promise<Opened> {
  if (variant === 'MySQL' || variant === 'Redis') {
    process.env[`TROUPE_${variant.toUpperCase()}_URL`] = databaseUrl
    return newStore(variant)
  }
  const db = knex(
    variant === 'SQLite'
      ? { client: 'better-sqlite3', connection: { filename: ':memory:' }, useNullAsDefault: true }
      : { client: 'pg', connection: databaseUrl, searchPath: schema, pool: { min: poolSize, max: poolSize } },
  )
  await migrate(db)
  if (variant !== 'SQLite') return { store: knexStore(db) }
  let count = 0
  db.on('query', () => count++)
  return { store: knexStore(db), statements: () => count }
}

export const setUp: SetUp = async (setting) => {
  const { model, instructions, maxSteps } = setting
  const { store, statements, destroy } = await open(setting)
  const ai = createAi({
    providers: { mock: openaiCompatible({ url: model.url, key: model.key }) },
    conversations: store,
  })
  const tools = [tool({ ...setting.tool, input: z.object({ key: z.string() }) })]
  const agent = ai.agent({ name: 'support', model: `mock/${model.name}`, instructions, tools, maxSteps })
  const inside = (conversationId: string) => ({
    participant: { type: 'user', id: conversationId },
    conversationId,
    create: true,
  })
  return {
    prompt: async (conversation, text) => (await agent.prompt(text, inside(conversation))).text,
    async stream(conversation, text) {
      let answer = ''
      for await (const event of agent.stream(text, inside(conversation)))
        if (event.type === 'text-delta') answer += event.text
      return answer
    },
    statements,
    destroy,
  }
}

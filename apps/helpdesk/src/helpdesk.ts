import { createAi, type Provider } from '@troupe/ai'
import { knexStore } from '@troupe/store-knex'
import type { Knex } from 'knex'
import { lookUpOrder, refundOrder } from './shop/order-tools.ts'

export const sampleQuestion = 'Where is order 1042?'

export function createHelpdesk(db: Knex, provider: Provider) {
  const ai = createAi({ providers: { [provider.name]: provider }, conversations: knexStore(db) })
  const assistant = ai.agent({
    name: 'helpdesk',
    instructions: "You assist a shop's support staff. Use the tools for anything about an order, and answer briefly.",
    tools: [lookUpOrder(db), refundOrder(db)],
    maxSteps: 6,
  })
  return { ai, assistant }
}

export type Helpdesk = ReturnType<typeof createHelpdesk>
